import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { Run } from '../../../game/run.ts'
import type { Phrase } from '../../i18n/phrase.ts'
import { Button } from '../../ui/Button.tsx'
import { lazy } from '../../ui/lazy.tsx'

const SendDialog = lazy(async () => (await import('./SendDialog.tsx')).SendDialog)

const LABEL: Phrase = ['Challenge a friend', '向朋友发起挑战', '向朋友發起挑戰']

export function ChallengeButton({ run }: { readonly run: Run }): JSX.Element {
  const [isSending, setSending] = useState(false)
  return (
    <>
      <Button look="quiet" icon="send" label={LABEL} action="challenge" onClick={() => setSending(true)} />
      {isSending && <SendDialog game={run.game} onClose={() => setSending(false)} />}
    </>
  )
}
