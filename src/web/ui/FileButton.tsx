import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import type { Phrase } from '../i18n/phrase.ts'
import { Button } from './Button.tsx'

const CHOOSE: Phrase = ['Choose a file', '选择文件', '選擇檔案']

interface FileButtonProps {
  readonly label?: Phrase
  readonly onFile: (file: File) => void
}

export function FileButton({ label = CHOOSE, onFile }: FileButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null)
  function take(): void {
    const file = input.current!.files?.[0]
    if (file) onFile(file)
    // So that choosing the same file again, once mended, is noticed.
    input.current!.value = ''
  }
  return (
    <>
      <Button icon="open" label={label} action="choose-file" onClick={() => input.current!.click()} />
      <input ref={input} type="file" hidden onChange={take} />
    </>
  )
}
