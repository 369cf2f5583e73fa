import './board.css'
import './tile.css'
import { effect, type ReadonlySignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { t } from '../i18n/translate.ts'
import { together } from '../listen.ts'
import { listenToKeys } from './keys.ts'
import { type BoardIntents, listenToPointers } from './pointers.ts'
import { BoardView, type Scene } from './view.ts'
import { wantedWidth, zoomTo } from './zoom.ts'

interface BoardProps {
  readonly scene: ReadonlySignal<Scene | null>
  /** Without them the board is only looked at. */
  readonly intents?: BoardIntents
  /** Wires the view to events, and returns the teardown. */
  readonly connect?: (view: BoardView) => () => void
}

/** The view follows the signal directly, not through a render, so each press finds the last one's result. */
export function Board({ scene, intents, connect }: BoardProps): JSX.Element {
  const room = useRef<HTMLDivElement>(null)

  useLayoutEffect(() => {
    const element = room.current!
    const measure = (): { x: number; y: number } => ({ x: element.offsetWidth, y: element.offsetHeight })
    const view = new BoardView(element.querySelector('.board')!, measure())
    const observer = new ResizeObserver(() => view.resize(measure()))
    observer.observe(element)
    document.documentElement.toggleAttribute('data-playing', true)
    return together(
      effect(() => {
        if (scene.value) view.show(scene.value)
      }),
      effect(() => view.zoom(wantedWidth.value)),
      listenToPointers(element, view, intents ?? null),
      listenToKeys(view, intents ?? null),
      connect?.(view) ?? (() => {}),
      () => observer.disconnect(),
      () => view.close(),
      () => zoomTo(0),
      () => document.documentElement.removeAttribute('data-playing'),
    )
  }, [scene, intents, connect])

  return (
    <div class="board-room" ref={room}>
      <div class="board">
        {/* biome-ignore lint/a11y/useSemanticElements: tiles slide between rows, which table layout cannot animate */}
        <div class="board-grid" role="grid" aria-label={t(['Board', '牌面', '牌面'])} />
        <div class="board-effects" aria-hidden="true" />
      </div>
    </div>
  )
}
