import './board.css'
import { effect, type ReadonlySignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { t } from '../i18n/translate.ts'
import { together } from '../listen.ts'
import { BoardView, type Scene } from './view.ts'

interface BoardProps {
  readonly scene: ReadonlySignal<Scene | null>
  /** Wires the view to input and events, and returns the teardown. */
  readonly connect?: (view: BoardView, element: HTMLElement) => () => void
}

/** The view follows the signal directly, not through a render, so each press finds the last one's result. */
export function Board({ scene, connect }: BoardProps): JSX.Element {
  const room = useRef<HTMLDivElement>(null)

  useLayoutEffect(() => {
    const element = room.current!
    const measure = (): { x: number; y: number } => ({ x: element.offsetWidth, y: element.offsetHeight })
    const view = new BoardView(element.querySelector('.board')!, measure())
    const observer = new ResizeObserver(() => view.resize(measure()))
    observer.observe(element)
    return together(
      effect(() => {
        if (scene.value) view.show(scene.value)
      }),
      connect?.(view, element) ?? (() => {}),
      () => observer.disconnect(),
    )
  }, [scene, connect])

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
