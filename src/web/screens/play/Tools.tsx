import './tools.css'
import { computed } from '@preact/signals'
import type { JSX } from 'preact'
import { ZoomButton } from '../../board/ZoomButton.tsx'
import { common } from '../../i18n/common.ts'
import { titles } from '../../i18n/titles.ts'
import { askHint } from '../../play/advice.ts'
import { cover, pauseFor } from '../../play/cover.ts'
import { askShuffle, redo, undo } from '../../play/intents.ts'
import { current, pause } from '../../play/session.ts'
import { Button } from '../../ui/Button.tsx'
import { toolText } from './tool-text.ts'

function Allowance({ stat, left }: { readonly stat: string; readonly left: number | null }): JSX.Element {
  return (
    <span class="allowance" data-stat={stat} data-value={left ?? Number.POSITIVE_INFINITY}>
      {left ?? '∞'}
    </span>
  )
}

/** All that the tools show, so that they are not drawn again at every pair and second. */
const shown = computed(() => {
  const state = current.value?.game.state
  return (
    state && [state.rules.undo, !state.past, !state.future, state.hints, state.shuffles, state.phase].join()
  )
})

export function Tools(): JSX.Element | null {
  const run = shown.value && current.peek()
  if (!run) return null
  const { state } = run.game
  // On a dead or lost board the dialog has these buttons, and a page hook names one element.
  const hook = (action: string): string | undefined =>
    state.phase === 'stuck' || cover.value === 'lost' ? undefined : action
  return (
    <div class="tools" data-full={state.rules.undo || undefined}>
      {state.rules.undo && (
        <>
          <Button
            look="tool"
            icon="undo"
            label={toolText.undo}
            keys="Z"
            action={hook('undo')}
            disabled={!state.past}
            onClick={undo}
          />
          <Button
            look="tool"
            icon="redo"
            label={toolText.redo}
            keys="Y"
            action="redo"
            disabled={!state.future}
            onClick={redo}
          />
        </>
      )}
      <Button look="tool" icon="hint" label={common.hint} keys="H" action="hint" onClick={askHint}>
        <Allowance stat="hints" left={state.hints} />
      </Button>
      <Button
        look="tool"
        icon="shuffle"
        label={common.shuffle}
        keys="R"
        action={hook('shuffle')}
        disabled={state.rules.shuffles === 0}
        costly
        onClick={askShuffle}
      >
        <Allowance stat="shuffles" left={state.shuffles} />
      </Button>
      {run.stage.mode === 'free' && (
        <Button
          look="tool"
          icon="advice"
          label={titles.advice}
          keys="A"
          action="advice"
          onClick={() => pauseFor('advice')}
        />
      )}
      <ZoomButton look="tool" />
      <Button
        look="tool"
        icon="pause"
        label={toolText.pause}
        keys="P Escape"
        action="pause"
        onClick={pause}
      />
    </div>
  )
}
