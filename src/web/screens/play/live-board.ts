import { computed } from '@preact/signals'
import { isRunning } from '../../../game/state.ts'
import type { BoardIntents } from '../../board/pointers.ts'
import type { BoardView, Highlight, Scene } from '../../board/view.ts'
import { onPlayEvent } from '../../play/events.ts'
import { currentFaces, currentFit } from '../../play/faces.ts'
import { press } from '../../play/intents.ts'
import { jumpFrom, kin, showKind } from '../../play/kinds.ts'
import { lesson } from '../../play/lesson.ts'
import { current, selected } from '../../play/session.ts'
import { flourish } from './flourishes.ts'

// Picked out one by one, so that a tick of the clock does not redraw the board.
const position = computed(() => current.value?.game.state.position)
const hinted = computed(() => current.value?.game.state.hinted)
const hidden = computed(() => !current.value || !isRunning(current.value.game.state))

function highlights(): Highlight[] {
  if (hinted.value) return [{ pair: hinted.value, tone: 'hint' }]
  return lesson.value ? [{ pair: lesson.value.pair, tone: 'lesson' }] : []
}

export const liveScene = computed((): Scene | null => {
  if (!position.value) return null
  return {
    position: position.value,
    faceOf: currentFaces.value,
    fit: currentFit.value,
    hidden: hidden.value,
    selected: selected.value,
    kin: kin.value,
    highlights: highlights(),
  }
})

export const liveIntents: BoardIntents = { choose: press, showKind, jumpFrom }

export function animateEvents(view: BoardView): () => void {
  return onPlayEvent((event) => {
    if (event.type === 'match') {
      view.showMatch(event.before, event.pair)
      flourish(current.peek()!.game.state, view.element, view.centre(event.pair[1]))
    }
    if (event.type === 'blocked' || event.type === 'mismatch') view.showBlocked(event.pair)
    if (event.type === 'hint')
      view.cell(event.pair[0])?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  })
}
