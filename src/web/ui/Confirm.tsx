import type { ComponentChildren, JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { Phrase } from '../../formats/phrase.ts'
import { titles } from '../i18n/titles.ts'
import { t } from '../i18n/translate.ts'
import { Button, type ButtonProps } from './Button.tsx'
import { Dialog } from './cards.tsx'

export const KEEP: Phrase = ['Keep it', '保留', '保留']

interface ConfirmButtonProps extends ButtonProps {
  readonly onClick: () => void
  /** What would be lost. With `null` there is nothing to lose, and no question. */
  readonly question: Phrase | null
  readonly keep?: Phrase
  /** Stands between the question and its answers. */
  readonly offer?: ComponentChildren
}

/** A button that asks before it destroys. The safe answer has the focus. */
export function ConfirmButton({
  question,
  keep = KEEP,
  offer,
  onClick,
  ...button
}: ConfirmButtonProps): JSX.Element {
  const [isAsking, setAsking] = useState(false)
  const close = (): void => setAsking(false)
  function confirm(): void {
    close()
    onClick()
  }
  return (
    <>
      <Button {...button} onClick={question ? () => setAsking(true) : onClick} />
      {isAsking && question && (
        <Dialog name="confirm" title={titles.sure} onClose={close}>
          <p class="question">{t(question)}</p>
          {offer}
          <Button main look="primary" label={keep} keys="Escape" action="keep" onClick={close} />
          <Button label={button.label} action="confirm" onClick={confirm} />
        </Dialog>
      )}
    </>
  )
}
