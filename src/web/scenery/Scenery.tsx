import './scenery.css'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { isDark } from '../browser/system.ts'
import { DAY, NIGHT } from './brush.ts'
import { keepPainted } from './canvas.ts'
import { landscape } from './landscape.ts'

/** The landscape behind every screen, in a solar term's dress if one is given: one still, opaque bitmap, so play never repaints it. */
export function Scenery({ term }: { readonly term: number | null }): JSX.Element {
  const dark = isDark.value
  const frame = useRef<HTMLDivElement>(null)
  const [seasons, setSeasons] = useState<typeof import('./seasons/seasons.ts')>()

  useLayoutEffect(() => {
    // Until the seasons have loaded, or if they cannot be, the everyday landscape stands in.
    if (term !== null) import('./seasons/seasons.ts').then(setSeasons, () => undefined)
  }, [term])
  const shown = seasons ? term : null
  useLayoutEffect(
    () =>
      shown === null
        ? keepPainted(frame.current!, (...size) => landscape(...size, dark ? NIGHT : DAY), { scenery: '' })
        : keepPainted(frame.current!, (...size) => seasons!.season(...size, shown, dark), {
            scenery: '',
            term: `${shown}`,
          }),
    [shown, dark],
  )

  return <div ref={frame} class="scenery" aria-hidden="true" />
}
