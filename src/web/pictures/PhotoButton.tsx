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
  const holder = useRef<HTMLSpanElement>(null)
  // A new field each time, so that choosing the same photos again is noticed.
  function choose(): void {
    const input = Object.assign(document.createElement('input'), {
      type: 'file',
      accept: 'image/*',
      multiple: true,
    })
    input.onchange = (): void => {
      if (input.files!.length > 0) onFiles([...input.files!])
    }
    holder.current!.replaceChildren(input)
    input.click()
  }
  return (
    <>
      <Button label={label} action="choose-photos" onClick={choose} />
      <span ref={holder} hidden />
    </>
  )
}
