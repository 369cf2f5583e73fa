import type { Phrase, Phrasebook } from '../../formats/phrase.ts'
import type { GameState } from '../../game/state.ts'
import { countTiles, type Place } from '../../rules/board.ts'
import { goalsOf } from '../../rules/marks.ts'
import { playEffect } from '../audio/sound.ts'
import { placeName } from '../board/layout.ts'
import { t } from '../i18n/translate.ts'
import { LOW_TIME_SECONDS, type PlayEvent } from '../session/session.ts'
import { announce, toast } from '../ui/Notices.tsx'
import { flourish } from './flourishes.ts'
import { markNews, markReason, markSounds } from './mark-commentary.ts'
import type { ModeView } from './mode-view.ts'
import type { Table } from './table.ts'

const text = {
  thinking: ['Thinking…', '正在推算…', '正在推算…'],
  blocked: [
    'The way is blocked: two turns at most',
    '此路不通，最多只能拐两个弯',
    '此路不通，最多只能轉兩個彎',
  ],
  noShuffles: ['No reshuffles left', '洗牌次数用完了', '洗牌次數用完了'],
  shuffled: ['Reshuffled', '已洗牌', '已洗牌'],
  shuffleMoved: [
    'Stones were in the way, so this reshuffle is free',
    '被石头挡住了，这次洗牌不计次数',
    '被石頭擋住了，這次洗牌不計次數',
  ],
  shuffleNeedless: [
    'The tiles are all alike: no need to reshuffle',
    '剩下的牌都一样，不用洗',
    '剩下的牌都一樣，不用洗',
  ],
  undone: ['Move taken back', '已撤销', '已復原'],
  shuffleHopeless: ['No reshuffle was found that would help', '没找到能连完的洗法', '沒找到能連完的洗法'],
  redone: ['Move made again', '已重做', '已重做'],
  rewound: (steps: number): Phrase =>
    steps === 0
      ? ['You can still win from here', '现在仍然有解，不用退回', '現在仍然有解，不用退回']
      : [
          `Moves taken back: ${steps}. You can win from here`,
          `退回了 ${steps} 步，从这里起有解`,
          `退回了 ${steps} 步，從這裡起有解`,
        ],
  rewoundUnsure: (steps: number): Phrase => [
    `Moves taken back: ${steps}. They may have been right; Redo restores them`,
    `退回了 ${steps} 步。这些未必走错，可以重做`,
    `退回了 ${steps} 步。這些未必走錯，可以重做`,
  ],
  hintUnsure: ['This pair links, but may not win', '这一对能连，但不保证能赢', '這一對能連，但不保證能贏'],
  neverWinnable: ['No way to win was found further back', '往回退，也没找到解法', '往回退，也沒找到解法'],
  noSolutionFound: ['No solution has turned up yet', '一时没能找到解法', '一時沒能找到解法'],
  selected: (name: string): Phrase => [`${name} selected`, `已选中${name}`, `已選取${name}`],
  kind: (name: string, places: string): Phrase => [
    `${name}: ${places}`,
    `${name}：${places}`,
    `${name}：${places}`,
  ],
  released: ['Tile put down', '已取消选择', '已取消選取'],
  different: (name: string): Phrase => [
    `Not a pair. ${name} selected`,
    `不是一对，已选中${name}`,
    `不是一對，已選取${name}`,
  ],
  matched: (name: string, left: number): Phrase => [
    `${name} linked. Pairs left: ${left}`,
    `连上了${name}，还剩 ${left} 对`,
    `連上了${name}，還剩 ${left} 對`,
  ],
  linked: (name: string): Phrase => [`${name} linked`, `连上了${name}`, `連上了${name}`],
  hinted: (name: string, from: string, to: string): Phrase => [
    `Hint: ${name}, ${from} and ${to}`,
    `提示：${name}，${from}和${to}`,
    `提示：${name}，${from}和${to}`,
  ],
  secondsLeft: (seconds: number): Phrase => [
    `${seconds} seconds left`,
    `还剩 ${seconds} 秒`,
    `還剩 ${seconds} 秒`,
  ],
} satisfies Phrasebook

/** Reasons that every player needs, so they are shown as well as spoken. */
const TOASTS: Partial<Record<PlayEvent['type'], Phrase>> = {
  thinking: text.thinking,
  'no-shuffles': text.noShuffles,
  'shuffle-moved': text.shuffleMoved,
  'shuffle-needless': text.shuffleNeedless,
  'shuffle-hopeless': text.shuffleHopeless,
  'hint-unsure': text.hintUnsure,
  'never-winnable': text.neverWinnable,
  'no-solution-found': text.noSolutionFound,
}

function reasonFor(event: PlayEvent, { blocked = text.blocked }: ModeView): Phrase | undefined {
  if (event.type === 'rewind') return (event.proved ? text.rewound : text.rewoundUnsure)(event.steps)
  return event.type === 'blocked' ? blocked : TOASTS[event.type]
}

function sentences(parts: readonly Phrase[]): Phrase {
  const joined = (language: number, stop: string): string => parts.map((part) => part[language]).join(stop)
  return [joined(0, '. '), joined(1, '。'), joined(2, '。')]
}

/** Words for what a sighted player sees happen. */
function describe(event: PlayEvent, state: GameState, { faces, board: { turned } }: Table): Phrase | null {
  const { position, past } = state
  const nameAt = (place: Place, { board, tiles } = position): string =>
    faces.peek()(board.cells[place]!, tiles[place]!).name
  const whereIs = (place: Place): string => t(placeName(position.board, place, turned.peek()))
  switch (event.type) {
    case 'select':
      return text.selected(nameAt(event.place))
    case 'release':
      return text.released
    case 'different':
      return text.different(nameAt(event.pair[1]))
    case 'match': {
      const name = nameAt(event.pair[0], past?.position)
      // A goal is met with pairs to spare, so their number would mislead.
      const hasGoal = goalsOf(position.board).length > 0
      const linked = hasGoal ? text.linked(name) : text.matched(name, countTiles(position.board) / 2)
      return sentences([linked, ...markNews(state, whereIs)])
    }
    case 'hint': {
      const [a, b] = event.pair
      return text.hinted(nameAt(a), whereIs(a), whereIs(b))
    }
    case 'kind':
      return text.kind(nameAt(event.places[0]!), event.places.map(whereIs).join('; '))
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

/** Remarks on an event that led to `state`. */
export function comment(event: PlayEvent, state: GameState, table: Table): void {
  const shown = markReason(event, state) ?? reasonFor(event, table.view)
  const spoken = describe(event, state, table)
  if (event.type === 'match') {
    flourish(state, table.board, event.pair[1])
    for (const sound of markSounds(state)) playEffect(sound)
  }
  if (shown) toast(t(shown))
  if (spoken) announce(t(spoken))
}
