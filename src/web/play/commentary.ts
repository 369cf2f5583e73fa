import type { Stage } from '../../game/modes/stage.ts'
import type { Run } from '../../game/run.ts'
import type { GameState } from '../../game/state.ts'
import { countTiles, type Place } from '../../rules/board.ts'
import { placeName } from '../board/place-name.ts'
import type { Phrase } from '../i18n/phrase.ts'
import { t } from '../i18n/translate.ts'
import { announce, toast } from '../ui/Notices.tsx'
import { text } from './commentary-text.ts'
import type { PlayEvent } from './events.ts'
import { currentFaces } from './faces.ts'
import { LOW_TIME_SECONDS } from './session.ts'

/** Reasons that every player needs, so they are shown as well as spoken. */
const TOASTS: Partial<Record<PlayEvent['type'], Phrase>> = {
  blocked: text.blocked,
  'no-shuffles': text.noShuffles,
  'shuffle-moved': text.shuffleMoved,
  'shuffle-needless': text.shuffleNeedless,
  'shuffle-hopeless': text.shuffleHopeless,
  'hint-unsure': text.hintUnsure,
  'never-winnable': text.neverWinnable,
  'no-solution-found': text.noSolutionFound,
}

function reasonFor(event: PlayEvent, { mode }: Stage): Phrase | undefined {
  if (event.type === 'rewind') return text.rewound(event.steps)
  return event.type === 'blocked' && mode === 'words' ? text.rightButBlocked : TOASTS[event.type]
}

/** Words for what a sighted player sees happen. */
function describe(event: PlayEvent, { position, past }: GameState): Phrase | null {
  const nameAt = (place: Place, { board, tiles } = position): string =>
    currentFaces.peek()(board.cells[place]!, tiles[place]!).name
  switch (event.type) {
    case 'select':
      return text.selected(nameAt(event.place))
    case 'release':
      return text.released
    case 'different':
      return text.different(nameAt(event.pair[1]))
    case 'match':
      return text.matched(nameAt(event.pair[0], past?.position), countTiles(position.board) / 2)
    case 'hint': {
      const [a, b] = event.pair
      return text.hinted(nameAt(a), placeName(position.board, a), placeName(position.board, b))
    }
    case 'kind':
      return text.kind(
        nameAt(event.places[0]!),
        event.places.map((place) => placeName(position.board, place)).join('; '),
      )
    case 'shuffle':
      return text.shuffled
    case 'undo':
      return text.undone
    case 'redo':
      return text.redone
    case 'low-time':
      return event.seconds % (LOW_TIME_SECONDS / 2) === 0 ? text.secondsLeft(event.seconds) : null
    default:
      return null
  }
}

/** Puts an event of `run` into words. */
export function comment(event: PlayEvent, { stage, game }: Run): void {
  const shown = reasonFor(event, stage)
  const spoken = describe(event, game.state)
  if (shown) toast(t(shown))
  if (spoken) announce(t(spoken))
}
