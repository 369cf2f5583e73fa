import type { JSX } from 'preact'
import { canShuffle } from '../../../game/game.ts'
import { canUndo } from '../../../game/reducer.ts'
import type { GameState } from '../../../game/state.ts'
import { common } from '../../i18n/common.ts'
import { t } from '../../i18n/translate.ts'
import { rewind } from '../../play/advice.ts'
import { playOn } from '../../play/cover.ts'
import { askShuffle } from '../../play/intents.ts'
import { Button } from '../../ui/Button.tsx'
import { text } from './text.ts'

function reshuffle(): void {
  playOn()
  askShuffle()
}

/** The ways out of a dead or lost board that this game allows. */
export function RescueButtons({ state }: { readonly state: GameState }): JSX.Element {
  return (
    <>
      {canShuffle(state) && (
        <Button
          main
          look="primary"
          icon="shuffle"
          label={common.shuffle}
          keys="R"
          action="shuffle"
          onClick={reshuffle}
        >
          {state.shuffles ? t(text.left(state.shuffles)) : null}
        </Button>
      )}
      {canUndo(state) && (
        <Button icon="rewind" label={text.rewind} keys="W" action="rewind" onClick={rewind} />
      )}
    </>
  )
}
