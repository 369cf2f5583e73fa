import type { JSX } from 'preact'
import { lineOf } from '../../../game/line.ts'
import type { Run } from '../../../game/run.ts'
import { titles } from '../../i18n/titles.ts'
import { viewing } from '../../play/cover.ts'
import { Button } from '../../ui/Button.tsx'

export function ReviewButton({ run }: { readonly run: Run }): JSX.Element {
  function review(): void {
    viewing.value = { purpose: 'review', line: lineOf(run.game.state) }
  }
  return <Button icon="review" label={titles.review} action="review" onClick={review} />
}
