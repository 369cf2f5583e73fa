import { computed } from '@preact/signals'
import { isRunning } from '../../../game/state.ts'
import { listenToBoard } from '../../board/input.ts'
import type { BoardView, Scene } from '../../board/view.ts'
import { together } from '../../listen.ts'
import { onPlayEvent } from '../../play/events.ts'
import { currentFaces } from '../../play/faces.ts'
import { press } from '../../play/intents.ts'
import { current, selected } from '../../play/session.ts'

// Picked out one by one, so that a tick of the clock does not redraw the board.
const position = computed(() => current.value?.game.state.position)
const hinted = computed(() => current.value?.game.state.hinted)
const hidden = computed(() => !current.value || !isRunning(current.value.game.state))

export const liveScene = computed((): Scene | null => {
  if (!position.value) return null
  return {
    position: position.value,
    faceOf: currentFaces.value,
    hidden: hidden.value,
    selected: selected.value,
    highlights: hinted.value ? [{ pair: hinted.value, tone: 'hint' }] : [],
  }
})

export function connectBoard(view: BoardView, element: HTMLElement): () => void {
  return together(
    listenToBoard(element, view, press),
    onPlayEvent((event) => {
      if (event.type === 'match') view.showMatch(event.before, event.pair)
      if (event.type === 'blocked') view.showBlocked(event.pair)
    }),
  )
}
