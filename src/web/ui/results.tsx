import './results.css'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import type { Phrase } from '../../formats/phrase.ts'
import { t } from '../i18n/translate.ts'

export type Figure = readonly [label: Phrase, value: string | number]

/** A few large numbers side by side, each over its name. */
export function Figures({ of }: { readonly of: readonly Figure[] }): JSX.Element {
  return (
    <dl class="figures">
      {of.map(([label, value], index) => (
        <div key={index}>
          <dt class="note">{t(label)}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  )
}

interface StarsProps {
  readonly earned: number
  readonly of: number
}

const tally = ({ earned, of }: StarsProps): Phrase => [
  `${earned} of ${of} stars`,
  `${earned} 颗星，共 ${of} 颗`,
  `${earned} 顆星，共 ${of} 顆`,
]

/** Filled when earned and an outline when not. Whatever shows it must also say it in words. */
export function Star({ earned }: { readonly earned: boolean }): JSX.Element {
  return (
    <svg class="star" data-earned={earned || undefined} viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 2.2l3.1 6.2 6.8 1-4.9 4.9 1.1 6.8-6.1-3.2-6.1 3.2L7 14.3 2.1 9.4l6.8-1z" />
    </svg>
  )
}

/** A few stars in a row. */
export function Stars(stars: StarsProps): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={t(tally(stars))}>
      {Array.from({ length: stars.of }, (_, index) => (
        <Star key={index} earned={index < stars.earned} />
      ))}
    </span>
  )
}

/** Too many stars to draw: one, and their number. */
export function StarCount(stars: StarsProps): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={t(tally(stars))}>
      <Star earned={stars.earned > 0} />
      {`${stars.earned}/${stars.of}`}
    </span>
  )
}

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
