import './celebration.css'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'

const PETALS = 44

/** Plum petals and gold leaf that fall once across the window, and then are still. */
export function Celebration(): JSX.Element {
  const petals = useMemo(
    () =>
      Array.from({ length: PETALS }, (_, index) => ({
        left: `${((index + Math.random()) / PETALS) * 100}%`,
        animationDelay: `${0.3 + Math.random() * 1.1}s`,
        animationDuration: `${1.9 + Math.random() * 1.4}s`,
        '--drift': `${(Math.random() - 0.35) * 16}rem`,
        '--spin': `${(Math.random() - 0.5) * 1200}deg`,
        '--size': `${0.7 + Math.random() * 0.7}rem`,
      })),
    [],
  )
  return (
    <div class="celebration" aria-hidden="true">
      {petals.map((style) => (
        <i key={style.left} style={style} />
      ))}
    </div>
  )
}
