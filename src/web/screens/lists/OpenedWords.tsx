import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { ViewProps } from '../open/views.ts'
import { addList } from './keep.ts'
import { Preview } from './Preview.tsx'

export function OpenedWords({ opened, input, onBack }: ViewProps<'words'>): JSX.Element {
  const [name, setName] = useState<string>()
  return (
    <Preview
      name={name}
      onRename={setName}
      input={input}
      source={opened.source}
      onSave={addList}
      onBack={onBack}
    />
  )
}
