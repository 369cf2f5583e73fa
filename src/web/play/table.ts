import { computed, effect, type ReadonlySignal, signal } from '@preact/signals'
import { createContext } from 'preact'
import { useContext } from 'preact/hooks'
import type { Phrase } from '../../formats/phrase.ts'
import { type Records, rankOf } from '../../game/records.ts'
import { isWon, type Run } from '../../game/run.ts'
import { type Aid, isRunning, type Position } from '../../game/state.ts'
import type { Pair } from '../../rules/board.ts'
import { linkPath, openPairs } from '../../rules/link.ts'
import { followSolution, pairToHint } from '../../solver/safe-pairs.ts'
import type { Effect } from '../audio/effects.ts'
import { playEffect } from '../audio/sound.ts'
import type { BoardIntents } from '../board/input.ts'
import { type Fit, fitFor } from '../board/layout.ts'
import { type FaceOf, facesFor, seasonTiles, tilesIn } from '../board/tiles.ts'
import { BoardView, type Highlight, type Scene } from '../board/view.ts'
import { afterPaint, together } from '../browser/listen.ts'
import { jumpFrom, press, showKind } from '../session/intents.ts'
import type { PlayEvent, Session } from '../session/session.ts'
import type { Store } from '../storage/store.ts'
import { inTime } from '../ui/waiting.ts'
import type { ModeView } from './mode-view.ts'

const CAPTIONS: readonly Phrase[] = [
  ['Choose these two matching tiles', '点一点这两张相同的牌', '點一點這兩張相同的牌'],
  ['A line may turn twice at most', '连线最多可以拐两个弯', '連線最多可以轉兩個彎'],
]

const SOUNDS: Partial<Record<PlayEvent['type'], Effect>> = {
  select: 'select',
  release: 'select',
  different: 'select',
  match: 'match',
  blocked: 'refuse',
  mismatch: 'refuse',
  closed: 'refuse',
  due: 'refuse',
  hint: 'hint',
  shuffle: 'shuffle',
  'shuffle-moved': 'shuffle',
  'shuffle-needless': 'refuse',
  'no-shuffles': 'refuse',
  undo: 'undo',
  redo: 'select',
  rewind: 'undo',
  'low-time': 'low-time',
  stuck: 'refuse',
  cleared: 'win',
  over: 'lose',
}

export function soundOf({ type }: PlayEvent, run: Run, records: Records): Effect | undefined {
  if (type === 'cleared' && !isWon(run)) return 'lose'
  return type === 'over' && rankOf(records, run) === 1 ? 'record' : SOUNDS[type]
}

interface Lesson {
  readonly caption: Phrase
  readonly pair: Pair
}

/** A session as the player sees and hears it: what the parts of one play screen share. */
export interface Table {
  readonly session: Session
  readonly view: ModeView
  readonly board: BoardView
  /** Until its pictures are known the board is not shown, and its clock waits. */
  readonly isLaid: ReadonlySignal<boolean>
  readonly faces: ReadonlySignal<FaceOf>
  readonly fit: Fit
  readonly scene: ReadonlySignal<Scene>
  readonly lesson: ReadonlySignal<Lesson | null>
  readonly intents: BoardIntents
}

export const TableContext = createContext<Table | null>(null)

export function useTable(): Table {
  return useContext(TableContext)!
}

/** A first game shows two safe pairs, the simplest and then one with two turns. The player may ignore them. */
function lessonAt({ board, pairs }: Position, moves: readonly Pair[] | null): Lesson | null {
  const caption = CAPTIONS[pairs]
  if (!caption || !moves) return null
  const bends = (pair: Pair): boolean =>
    linkPath(board, ...pair)!.length === 4 && followSolution(board, 'none', moves, pair) !== null
  const pair = (pairs > 0 && openPairs(board).find(bends)) || pairToHint(board, 'none', moves)
  return pair && { caption, pair }
}

/**
 * A game can begin without its mode's page, which brings the seasons' tiles. If they do not come in time the term is
 * dropped, so that this board keeps the tiles of the whole year.
 */
function fetchSeason(
  wanted: number | undefined,
): [term: ReadonlySignal<number | undefined>, isSettled: ReadonlySignal<boolean>] {
  const term = signal(wanted)
  const isSettled = signal(wanted === undefined || seasonTiles.peek().length > 0)
  if (!isSettled.peek())
    void inTime(import('../board/season-tiles.ts'))
      .catch(() => {
        term.value = undefined
      })
      .then(() => {
        isSettled.value = true
      })
  return [term, isSettled]
}

export function layTable(session: Session, view: ModeView, { settings }: Store): Table {
  const { run, position, selected, sameKind } = session
  const { stage } = run.peek()
  // Picked out one by one, so that a tick of the clock does not redraw the board.
  const start = computed(() => run.value.game.start)
  const solution = computed(() => run.value.solution)
  const hinted = computed(() => run.value.game.state.hinted)
  const hidden = computed(() => !isRunning(run.value.game.state))
  const isTaught = computed(() => !view.teaches || settings.value.taught)
  const [term, isLaid] = fetchSeason(view.term?.(stage))
  const faces = computed(() => view.faces?.(stage) ?? facesFor(start.value, tilesIn(term.value)))
  const lesson = computed(() =>
    isTaught.value || hidden.value ? null : lessonAt(position.value, solution.value),
  )
  const fit = fitFor(start.peek(), view.fit?.(stage))
  const stones = signal<Scene['stones']>(undefined)
  // If their looks cannot be fetched, they stay rocks.
  view.stones?.(stage).then(
    (looks) => {
      stones.value = looks
    },
    () => {},
  )
  const highlights = (): Highlight[] => {
    if (hinted.value) return [{ pair: hinted.value, tone: 'hint' }]
    return lesson.value ? [{ pair: lesson.value.pair, tone: 'lesson' }] : []
  }
  const scene = computed(
    (): Scene => ({
      position: position.value,
      faceOf: faces.value,
      fit,
      stones: stones.value,
      hidden: hidden.value,
      selected: selected.value,
      sameKind: sameKind.value,
      highlights: highlights(),
    }),
  )
  const intents: BoardIntents = {
    choose: (place) => press(session, place),
    showKind: (place) => showKind(session, place),
    jumpFrom: (place) => (settings.value.jumpKey ? jumpFrom(session, place) : null),
  }
  return { session, view, board: new BoardView(), isLaid, faces, fit, scene, lesson, intents }
}

const FIRST_LOOK_MS = 500

/** Gives the session's events their motion, sound and words, logs aids, and has the clock wait for a lesson. */
export function followTable(table: Table, { settings, records }: Store): () => void {
  const { session, board, view } = table
  const stopAids = effect(() => {
    const { mode, game } = session.run.value
    const { light, jumpKey } = settings.value
    const isNew = (aid: Aid): boolean => !game.state.used.aids.includes(aid)
    if (light && mode.givesAdvice && isNew('light')) session.noteAid('light')
    if (jumpKey && !mode.hidesKinds && isNew('jump')) session.noteAid('jump')
  })
  const stopHolding = computed(() => table.lesson.value !== null || !table.isLaid.value).subscribe((isHeld) =>
    session.holdClock(isHeld),
  )
  const stopEvents = session.on((event) => {
    const run = session.run.peek()
    const { state } = run.game
    const sound = soundOf(event, run, records.value)
    if (sound) playEffect(sound, Math.max(0, state.streak - 1))
    if (event.type === 'match') {
      board.showMatch(state.position.changes!)
      if (view.teaches && state.position.pairs >= CAPTIONS.length && !settings.value.taught)
        settings.change({ taught: true })
    }
    if (event.type === 'blocked' || event.type === 'mismatch') board.showBlocked(event.pair)
    if (event.type === 'closed') board.showBlocked([event.place])
    if (event.type === 'due') board.showBlocked(event.places)
    if (event.type === 'hint')
      board.cell(event.pair[0])?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
    // These are fetched behind the first board. If they cannot be, play goes on without them.
    afterPaint(() =>
      import('./commentary.ts').then(
        ({ comment }) => comment(event, state, table),
        () => {},
      ),
    )
  })
  // While the player looks the board over, so that the win neither waits for its picture nor needs a connection.
  const fetching = setTimeout(() => {
    import('../album/winnings.ts')
      .then(({ fetchArtOf }) => fetchArtOf(session.run.peek().stage))
      .catch(() => {})
  }, FIRST_LOOK_MS)
  return together(stopAids, stopHolding, stopEvents, () => clearTimeout(fetching))
}
