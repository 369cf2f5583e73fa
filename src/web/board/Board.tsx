import './board.css'
import './tile.css'
import { computed, type ReadonlySignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useState } from 'preact/hooks'
import { STONE } from '../../rules/board.ts'
import { listen, together } from '../browser/listen.ts'
import { Button, type ButtonProps } from '../ui/Button.tsx'
import { useMark } from '../ui/cards.tsx'
import { lazyFrom } from '../ui/lazy.tsx'
import { type BoardIntents, listenToKeys, listenToPointers } from './input.ts'
import { layOut, type Point, type Size } from './layout.ts'
import type { BoardView, Scene } from './view.ts'

const BoardMarks = lazyFrom(() => import('./marks/BoardMarks.tsx'))('BoardMarks')

/** Stones count as marks here. It stays true when the last one goes, so that its going can be shown. */
function hasHadMarks(scene: ReadonlySignal<Scene>): ReadonlySignal<boolean> {
  let hasHad = false
  return computed(() => {
    const { layers, cells } = scene.value.position.board
    hasHad ||= layers !== undefined || cells.includes(STONE)
    return hasHad
  })
}

interface BoardProps {
  readonly view: BoardView
  readonly scene: ReadonlySignal<Scene>
  /** Without them the board is only looked at. */
  readonly intents?: BoardIntents
}

export function Board({ view, scene, intents }: BoardProps): JSX.Element {
  const room = useMark<HTMLDivElement>('html', 'data-playing')
  useLayoutEffect(
    () =>
      together(
        view.mount(room.current!, scene),
        listenToPointers(room.current!, view, intents ?? null),
        listenToKeys(view, intents?.hasOwnKeys ? null : (intents ?? null)),
      ),
    [view, scene, intents],
  )
  const needsMarks = useMemo(() => hasHadMarks(scene), [scene])
  return (
    <div class="board-room" ref={room}>
      {needsMarks.value && <BoardMarks view={view} />}
    </div>
  )
}

export function ZoomButton({
  view,
  look,
}: {
  readonly view: BoardView
  readonly look: 'tool' | 'round'
}): JSX.Element | null {
  if (!view.canZoom.value) return null
  const way: ButtonProps = view.isZoomed.value
    ? { icon: 'zoomOut', label: ['Fit', '缩小', '縮小'], keys: '- + =' }
    : { icon: 'zoomIn', label: ['Zoom', '放大', '放大'], keys: '+ = -' }
  return <Button {...way} look={look} action="zoom" onClick={view.toggleZoom} />
}

/** About the height, in pixels, that the status line and the tools take from a tall window. */
const BARS = 140

function boardRoom(): Point {
  return { x: innerWidth, y: innerHeight - BARS }
}

/** Whether a board of this size will be turned when it is played in this window. */
export function useWillTurn(size: Size): boolean {
  const [room, setRoom] = useState(boardRoom)
  useLayoutEffect(() => listen(window, 'resize', () => setRoom(boardRoom())), [])
  return layOut(size, room).turned
}
