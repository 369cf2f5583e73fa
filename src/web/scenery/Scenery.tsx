import './scenery.css'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { isDark } from '../browser/system.ts'
import { DAY, NIGHT } from './brush.ts'
import { keepPainted } from './canvas.ts'
import { landscape } from './landscape.ts'
import type { PlaceName } from './places/places.ts'

interface SceneryProps {
  /** The solar term in whose dress the landscape is shown. */
  readonly term: number | null
  /** What is shown instead of the landscape, unless there is a term. */
  readonly place?: PlaceName
  /** Whether a board lies over it. */
  readonly inPlay: boolean
}

/** The painting behind every screen: one still, opaque bitmap, so play never repaints it. */
export function Scenery({ term, place, inPlay }: SceneryProps): JSX.Element {
  const dark = isDark.value
  const frame = useRef<HTMLDivElement>(null)

  useLayoutEffect(() => {
    let isWanted = true
    let stop: (() => void) | undefined
    const show = (compose: Parameters<typeof keepPainted>[1], marks?: Record<string, string>): void => {
      if (isWanted) stop = keepPainted(frame.current!, compose, { scenery: '', ...marks })
    }
    // It also stands in for a painting that cannot be fetched. While one is on its way, the paper is bare.
    const showLandscape = (): void => show((...size) => landscape(...size, dark ? NIGHT : DAY))
    if (term !== null)
      import('./seasons/seasons.ts').then(
        ({ season }) => show((...size) => season(...size, term, dark), { term: `${term}` }),
        showLandscape,
      )
    else if (place)
      import('./places/places.ts').then(
        ({ scene }) => show((...size) => scene(...size, place, dark, inPlay), { scenery: place }),
        showLandscape,
      )
    else showLandscape()
    return () => {
      isWanted = false
      stop?.()
    }
  }, [term ?? place, place && inPlay, dark])

  return <div ref={frame} class="scenery" aria-hidden="true" />
}
