import type { JSX } from 'preact'
import type { Pace } from '../../../game/statistics.ts'
import { formatDate, t } from '../../i18n/translate.ts'
import { noonOf } from '../../today.ts'
import { text } from './text.ts'

const GRID_LINES = 4

/** Seconds per pair, day by day, on a scale from zero. It is laid out in percentages, so its text keeps its size. */
export function PaceChart({ paces }: { readonly paces: readonly Pace[] }): JSX.Element {
  const [first, last] = [paces[0]!, paces.at(-1)!]
  const step = Math.max(
    0.5,
    Math.ceil((2 * Math.max(...paces.map((pace) => pace.secondsPerPair))) / GRID_LINES) / 2,
  )
  const x = (index: number): number => (paces.length === 1 ? 50 : 3 + (94 * index) / (paces.length - 1))
  const y = (seconds: number): number => 100 - (100 * seconds) / (step * GRID_LINES)
  const line = paces.map((pace, index) => `${x(index)},${y(pace.secondsPerPair)}`).join(' ')
  const say = ({ date, secondsPerPair }: Pace): string =>
    t(text.paceOn(formatDate(noonOf(date)), secondsPerPair.toFixed(1)))
  return (
    <figure class="pace-chart">
      <svg role="img" aria-label={`${say(first)} → ${say(last)}`}>
        {Array.from({ length: GRID_LINES + 1 }, (_, index) => index * step).map((seconds) => (
          <g key={seconds}>
            <line x2="100%" y1={`${y(seconds)}%`} y2={`${y(seconds)}%`} />
            <text x="-6" y={`${y(seconds)}%`}>
              {seconds}
            </text>
          </g>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`${x(0)},100 ${line} ${x(paces.length - 1)},100`} />
          <polyline points={line} />
        </svg>
        {paces.map((pace, index) => (
          <circle
            key={pace.date}
            cx={`${x(index)}%`}
            cy={`${y(pace.secondsPerPair)}%`}
            r={pace === last ? 5 : 3}
          >
            <title>{say(pace)}</title>
          </circle>
        ))}
      </svg>
      <figcaption class="note">
        <span>{first !== last && formatDate(noonOf(first.date))}</span>
        <span>{say(last)}</span>
      </figcaption>
    </figure>
  )
}
