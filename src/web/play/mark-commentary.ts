import type { Phrase, Phrasebook } from '../../formats/phrase.ts'
import type { GameState } from '../../game/state.ts'
import { type Board, type Pair, type Place, withLayers } from '../../rules/board.ts'
import { canLink, hasOpenPair } from '../../rules/link.ts'
import { limitsOf, mechanicsOf } from '../../rules/marks.ts'
import type { MarkName } from '../../rules/mechanics/all.ts'
import type { Effect } from '../audio/effects.ts'
import { type Happening, happeningsOf } from '../board/marks/happenings.ts'
import { MARK_TEXTS } from '../board/marks/text.ts'
import { t } from '../i18n/translate.ts'
import type { PlayEvent } from '../session/session.ts'

export const text = {
  due: [
    'The sheaf that shows 1 must be gathered now',
    '写着 1 的稻穗，现在就得收',
    '寫著 1 的稻穗，現在就得收',
  ],
  threeTurns: [
    'The way is blocked: three turns at most, even with a swallow',
    '此路不通，有燕子也只能拐三个弯',
    '此路不通，有燕子也只能轉三個彎',
  ],
  moreTime: [
    'Reshuffled, and the harvest can wait a little longer',
    '已洗牌，稻穗也能多等几对',
    '已洗牌，稻穗也能多等幾對',
  ],
  takenOff: (names: readonly string[]): Phrase => [
    `Reshuffled. So that you can win, these have gone: ${names.join(', ')}`,
    `已洗牌。为了有解，去掉了${names.join('、')}`,
    `已洗牌。為了有解，去掉了${names.join('、')}`,
  ],
  lastSheaf: (where: string): Phrase => [
    `Gather next: ${where}`,
    `下一对要收稻穗：${where}`,
    `下一對要收稻穗：${where}`,
  ],
} satisfies Phrasebook

/** What is heard when a mark acts: its sound, and the words for it, given where it happened. */
const REPORTS: Readonly<Record<MarkName, { readonly sound?: Effect; say?(where: string): Phrase }>> = {
  bud: { sound: 'blossom', say: (where) => [`Bud opened: ${where}`, `花开了：${where}`, `花開了：${where}`] },
  swallow: { sound: 'chirp' },
  stream: {},
  current: { say: () => ['The current moved on', '流水往前送了一格', '流水往前送了一格'] },
  firefly: { say: (where) => [`Fireflies lit: ${where}`, `萤火虫亮了：${where}`, `螢火蟲亮了：${where}`] },
  ice: { sound: 'crack', say: (where) => [`Ice melted: ${where}`, `冰化了：${where}`, `冰化了：${where}`] },
  firecracker: {
    sound: 'blast',
    say: () => [
      'The firecracker cleared the stones and ice around',
      '爆竹炸开了周围的石头和冰',
      '爆竹炸開了周圍的石頭和冰',
    ],
  },
  gate: {
    sound: 'gong',
    say: (where) => [`Moon gate opened: ${where}`, `月洞门开了：${where}`, `月洞門開了：${where}`],
  },
  key: { say: () => ['Key taken', '拿到了钥匙', '拿到了鑰匙'] },
  rabbit: {
    sound: 'hop',
    say: (where) => [`The rabbit hopped to ${where}`, `玉兔跳到了${where}`, `玉兔跳到了${where}`],
  },
  harvest: { sound: 'gather', say: () => ['Sheaf gathered', '收下了稻穗', '收下了稻穗'] },
  lantern: { sound: 'glow', say: () => ['Lantern lit', '灯笼点亮了', '燈籠點亮了'] },
}

function without(board: Board, mark: MarkName): Board {
  const { [mark]: _, ...others } = board.layers ?? {}
  return withLayers(board, others)
}

/** Whether a dead board would have a pair to take, but for a sheaf that cannot wait. */
export function isStoppedByHarvest(board: Board): boolean {
  return board.layers?.harvest !== undefined && !hasOpenPair(board) && hasOpenPair(without(board, 'harvest'))
}

function whyBlocked(board: Board, pair: Pair): Phrase | undefined {
  if (canLink(without(board, 'stream'), ...pair)) return MARK_TEXTS.stream.rule
  return pair.some((place) => board.layers?.swallow?.[place]) ? text.threeTurns : undefined
}

function whatEased(before: Board, after: Board): Phrase | undefined {
  const gone = mechanicsOf(before).filter(({ name }) => !after.layers?.[name])
  if (gone.length > 0) return text.takenOff(gone.map(({ name }) => t(MARK_TEXTS[name].name)))
  return String(before.layers?.harvest) === String(after.layers?.harvest) ? undefined : text.moreTime
}

/** The part that marks had in an event that led to `state`, if every player needs to be told. */
export function markReason(event: PlayEvent, { position: { board }, past }: GameState): Phrase | undefined {
  switch (event.type) {
    case 'closed':
      return MARK_TEXTS[event.mark as MarkName].rule
    case 'due':
      return text.due
    case 'blocked':
      return whyBlocked(board, event.pair)
    case 'shuffle':
      return past ? whatEased(past.position.board, board) : undefined
    default:
      return undefined
  }
}

function lastHappenings({ position: { board, changes }, past }: GameState): Happening[] {
  return past && changes ? happeningsOf(past.position.board, board, changes) : []
}

/** More at once would be a din. Goals come last among the mechanics, so theirs are kept. */
const MOST_SOUNDS = 2

export function markSounds(state: GameState): Effect[] {
  return lastHappenings(state)
    .flatMap(({ name }) => REPORTS[name].sound ?? [])
    .slice(-MOST_SOUNDS)
}

/** What the last match did to the marks, for those who cannot see it. */
export function markNews(state: GameState, whereIs: (place: Place) => string): Phrase[] {
  const { layers } = state.position.board
  const due = layers ? limitsOf(layers).due : []
  const news = lastHappenings(state).flatMap(({ name, spots }) => {
    const said = REPORTS[name].say?.(spots.map(([, to]) => whereIs(to)).join('; '))
    return said ? [said] : []
  })
  return due.length > 0 ? [...news, text.lastSheaf(due.map(whereIs).join('; '))] : news
}
