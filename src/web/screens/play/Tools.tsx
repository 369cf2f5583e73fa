import type { JSX } from 'preact'
import { common } from '../../i18n/common.ts'
import { askHint, askShuffle } from '../../play/intents.ts'
import { current, pause } from '../../play/session.ts'
import { Button } from '../../ui/Button.tsx'
import { text } from './text.ts'

function Allowance({ stat, left }: { readonly stat: string; readonly left: number | null }): JSX.Element {
  return (
    <span class="allowance" data-stat={stat} data-value={left ?? Number.POSITIVE_INFINITY}>
      {left ?? '∞'}
    </span>
  )
}

export function Tools(): JSX.Element | null {
  const state = current.value?.game.state
  if (!state) return null
  // On a dead board the dialog has the reshuffle button, and a page hook names one element.
  const hook = (action: string): string | undefined => (state.phase === 'stuck' ? undefined : action)
  return (
    <div class="tools">
      <Button look="tool" icon="hint" label={common.hint} keys="H" action="hint" onClick={askHint}>
        <Allowance stat="hints" left={state.hints} />
      </Button>
      <Button
        look="tool"
        icon="shuffle"
        label={common.shuffle}
        keys="R"
        action={hook('shuffle')}
        onClick={askShuffle}
      >
        <Allowance stat="shuffles" left={state.shuffles} />
      </Button>
      <Button look="tool" icon="pause" label={text.pause} keys="P Escape" action="pause" onClick={pause} />
    </div>
  )
}
