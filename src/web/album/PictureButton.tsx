import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { Phrase } from '../../formats/phrase.ts'
import { Button, type ButtonProps } from '../ui/Button.tsx'
import type { Card } from './card.ts'
import { PictureDialog } from './PictureDialog.tsx'

const LABEL: Phrase = ['Make a picture', '存成图片', '存成圖片']

interface PictureButtonProps extends Pick<ButtonProps, 'look'> {
  readonly card: Card
}

/** Offers a result as a picture to share or save. What draws it is fetched only then. */
export function PictureButton({ card, ...button }: PictureButtonProps): JSX.Element {
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <Button {...button} icon="save" label={LABEL} action="picture" onClick={() => setOpen(true)} />
      {isOpen && <PictureDialog card={card} onClose={() => setOpen(false)} />}
    </>
  )
}
