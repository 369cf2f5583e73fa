import type { JSX } from 'preact'
import { brushOutline } from '../../board/brush.ts'
import { tileSet } from '../../play/faces.ts'

const STROKE = brushOutline(
  [
    { x: 30, y: 34 },
    { x: 30, y: 9 },
    { x: 210, y: 9 },
    { x: 210, y: 34 },
  ],
  8,
)

/** The rule at a glance: two equal tiles, joined around two others. */
export function Emblem(): JSX.Element {
  return (
    <div class="emblem" aria-hidden="true">
      <svg viewBox="0 0 240 40" aria-hidden="true">
        <path d={STROKE} />
      </svg>
      {[0, 1, 2, 0].map((kind, index) => (
        <div key={index} class="cell tile">
          <img src={tileSet.value[kind]!.src} alt="" />
        </div>
      ))}
    </div>
  )
}
