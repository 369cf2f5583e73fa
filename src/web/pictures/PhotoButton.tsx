import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import type { Phrase } from '../../formats/phrase.ts'
import { Button } from '../ui/Button.tsx'
import { text } from './text.ts'

interface PhotoButtonProps {
  readonly label?: Phrase
  readonly onFiles: (files: readonly File[]) => void
}

/** Asking for images has a phone offer its gallery and camera, and an iPhone hand over JPEG. */
export function PhotoButton({ label = text.choose, onFiles }: PhotoButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null)
  function take(): void {
    const files = [...input.current!.files!]
    input.current!.value = ''
    if (files.length > 0) onFiles(files)
  }
  return (
    <>
      <Button label={label} action="choose-photos" onClick={() => input.current!.click()} />
      <input ref={input} type="file" accept="image/*" multiple hidden onChange={take} />
    </>
  )
}
