import type { JSX } from 'preact'
import type { Run } from '../../../game/run.ts'
import { partsOf } from './mode-parts.ts'

/** What the mode adds to the status line, if anything. */
export function Banner({ run }: { readonly run: Run }): JSX.Element | null {
  const Part = partsOf(run.stage).Banner
  return Part ? <Part run={run} stage={run.stage} /> : null
}
