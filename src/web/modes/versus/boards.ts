import { computed, effect, type ReadonlySignal, signal } from '@preact/signals'
import type { Position } from '../../../game/state.ts'
import { icedPlaces } from '../../../modes/versus/items.ts'
import { champion, countdownOf, hasRivals, type Match } from '../../../modes/versus/match.ts'
import { isInPlay, rivalPlan } from '../../../modes/versus/referee.ts'
import { type Cell, type Place, withLayers } from '../../../rules/board.ts'
import { playEffect } from '../../audio/sound.ts'
import type { BoardIntents } from '../../board/input.ts'
import type { Fit } from '../../board/layout.ts'
import { type FaceOf, facesFor, tileSet } from '../../board/tiles.ts'
import { BoardView, type Scene } from '../../board/view.ts'
import { listen, together } from '../../browser/listen.ts'
import { t } from '../../i18n/translate.ts'
import { dressStreak } from '../../play/flourishes.ts'
import type { Games } from '../../play/games.ts'
import { isPlainKey, topmostLayer } from '../../ui/Button.tsx'
import { announce } from '../../ui/Notices.tsx'
import type { Contest, ContestEvent } from './contest.ts'
import { seatName } from './seats.tsx'
import { text } from './text.ts'

/** One side's board as it is seen and pressed. */
export interface SideBoard {
  readonly view: BoardView
  readonly scene: ReadonlySignal<Scene>
  /** A rival's board has none. */
  readonly intents?: BoardIntents
}

/** Every side shows a kind by the same picture. */
export function lookOf({ setup, sides }: Match, seat: number, games: Games): { faceOf: FaceOf; fit: Fit } {
  const { stage } = sides[seat]!.run
  return {
    faceOf: games.viewOf(stage).faces?.(stage) ?? facesFor(sides[0]!.run.game.start, tileSet.value),
    fit: setup.words ? 'text' : 'box',
  }
}

/** The boards of the contest's present round. */
export function layBoards(contest: Contest, games: Games): SideBoard[] {
  const start = contest.match.peek()
  const { setup, sides, round } = start
  // These boards are given up a moment after the next round has begun.
  let latest = start
  const match = computed((): Match => {
    if (contest.match.value.round === round) latest = contest.match.value
    return latest
  })
  const hidden = computed(() => contest.status.value !== 'running' || !isInPlay(match.value))
  return sides.map((_, seat) => {
    const { rival } = setup.seats[seat]!
    const look = computed(() => lookOf(start, seat, games))
    // Picked out one by one, so that nothing on one board redraws another.
    const plain = computed(() => match.value.sides[seat]!.run.game.state.position)
    const iced = computed(() => icedPlaces(match.value.sides[seat]!, match.value.at).join())
    const position = computed(() => withIce(plain.value, iced.value ? iced.value.split(',').map(Number) : []))
    const picked = computed(
      () => rivalPlan(match.value, seat)?.picks.findLast(([at]) => at <= match.value.at)?.[1] ?? null,
    )
    const scene = computed(
      (): Scene => ({
        position: position.value,
        ...look.value,
        isShared: true,
        hidden: hidden.value,
        selected: (rival ? picked : contest.selected[seat]!).value,
        highlights: [],
      }),
    )
    const intents: BoardIntents = {
      hasOwnKeys: !hasRivals(setup),
      choose: (place) => contest.press(seat, place),
      showKind: () => false,
      jumpFrom: () => null,
    }
    return { view: new BoardView(), scene, ...(!rival && { intents }) }
  })
}

/** The item borrows the look of the mechanic. */
function withIce(position: Position, places: readonly Place[]): Position {
  if (places.length === 0) return position
  const ice = position.board.cells.map((_, place) => Number(places.includes(place)))
  return { ...position, board: withLayers(position.board, { ice }) }
}

const PAN = 0.75

/** Gives a contest's events their motion and sound. Two people each hear their own on their own side. */
export function followContest(contest: Contest, boards: readonly SideBoard[]): () => void {
  const isAlone = hasRivals(contest.match.peek().setup)
  const count = computed(() => countdownOf(contest.match.value))
  let counted = count.peek()
  const stopCounting = count.subscribe((left) => {
    if (left < counted) playEffect(left > 0 ? 'select' : 'gong')
    counted = left
  })
  function show(event: ContestEvent): void {
    const match = contest.match.peek()
    if (event.type === 'end') {
      playEffect(
        isAlone && match.results.at(-1)!.winner !== 0 ? 'lose' : champion(match) >= 0 ? 'record' : 'win',
      )
      return
    }
    const { seat } = event
    const { view, intents } = boards[seat]!
    const { position, streak } = match.sides[seat]!.run.game.state
    const sound = (effect: Parameters<typeof playEffect>[0]): void =>
      void (intents && playEffect(effect, Math.max(0, streak - 1), isAlone ? 0 : seat ? PAN : -PAN))
    if (event.type === 'match') {
      dressStreak(view, streak)
      if (position.changes) view.showMatch(position.changes)
      if (intents) announce(t(text.pairs(seatName(match.setup, seat), position.score)))
      sound('match')
    } else if (event.type === 'item')
      sound(event.delivery.state === 'coming' ? 'low-time' : event.delivery.item === 'ice' ? 'crack' : 'glow')
    else if (event.type === 'reshuffle' || event.type === 'select')
      sound(event.type === 'select' ? 'select' : 'shuffle')
    else {
      view.showBlocked('pair' in event ? event.pair : [event.place])
      sound('refuse')
    }
  }
  return together(stopCounting, contest.on(show))
}

const STEPS: readonly Cell[] = [
  { row: -1, col: 0 },
  { row: 0, col: -1 },
  { row: 1, col: 0 },
  { row: 0, col: 1 },
]

/** For each side: up, left, down, right, and then those that choose. By position, so that no layout or input method matters. */
const KEYS = [
  ['KeyW', 'KeyA', 'KeyS', 'KeyD', 'Space', 'KeyF'],
  ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight', 'Enter', 'NumpadEnter', 'Numpad0'],
]

/** Two sets of keys, each with a cursor that shows once it has been used. */
export function listenToBothKeys(boards: readonly SideBoard[]): () => void {
  const cursors = boards.map(() => signal<Place | null>(null))
  const marks = boards.map(({ view, scene }, seat) =>
    effect(() => {
      void scene.value
      const cell = view.cell(cursors[seat]!.value ?? -1)
      cell?.setAttribute('data-cursor', '')
      return () => cell?.removeAttribute('data-cursor')
    }),
  )
  function onKey(event: KeyboardEvent): void {
    const seat = KEYS.findIndex((keys) => keys.includes(event.code))
    const isOnButton =
      event.target instanceof HTMLButtonElement &&
      /Space|Enter/.test(event.code) &&
      cursors[seat]!.peek() === null
    if (seat < 0 || isOnButton || !isPlainKey(event) || topmostLayer() !== document.body) return
    event.preventDefault()
    event.stopImmediatePropagation()
    const { view, intents } = boards[seat]!
    const step = STEPS[KEYS[seat]!.indexOf(event.code)]
    if (step) view.moveCursor(view.placeFromCursor(step))
    else if (!event.repeat) intents!.choose(view.cursor)
    cursors[seat]!.value = view.cursor
  }
  return together(...marks, listen(window, 'keydown', onKey, { capture: true }))
}
