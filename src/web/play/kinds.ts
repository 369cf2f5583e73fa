import { computed, signal } from '@preact/signals'
import type { GameState, Position } from '../../game/state.ts'
import { hasTile, type Place } from '../../rules/board.ts'
import { settings } from '../storage/settings.ts'
import { emit } from './events.ts'
import { current, running, selected } from './session.ts'

const asked = signal<{ readonly position: Position; readonly places: readonly Place[] } | null>(null)

const NONE: readonly Place[] = []

/** The tiles of the kind that the player asked to see, until the board changes. */
export const kin = computed(() => {
  const question = asked.value
  return question && question.position === current.value?.game.state.position ? question.places : NONE
})

function placesLike({ board }: Position, place: Place): Place[] {
  return hasTile(board, place)
    ? [...board.cells.keys()].filter((other) => board.cells[other] === board.cells[place])
    : []
}

/** The game in play, unless it is one of words, where to show a tile's kind would give the answer away. */
function aidedState(): GameState | null {
  const run = running()
  return run && run.stage.mode !== 'words' ? run.game.state : null
}

/** Only where no clock runs, since finding is what a timed game tests. Asking again puts them away. */
export function showKind(place: Place): boolean {
  const state = aidedState()
  if (!state || state.rules.clock) return false
  const places = kin.peek().includes(place) ? [] : placesLike(state.position, place)
  asked.value = { position: state.position, places }
  if (places.length > 0) emit({ type: 'kind', places })
  return true
}

/** The next tile, in reading order, of the selected kind or else of this tile's. */
export function jumpFrom(place: Place): Place | null {
  const position = aidedState()?.position
  if (!position || !settings.peek().jumpKey) return null
  const places = placesLike(position, selected.peek() ?? place)
  return places.find((other) => other > place) ?? places[0] ?? null
}

/** After a wrong answer in a word game, lights the two tiles that do belong together. */
export function showRightAnswer(position: Position, place: Place): void {
  asked.value = { position, places: placesLike(position, place) }
}
