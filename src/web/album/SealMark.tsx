import './leaf.css'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { type Carving, printOf } from './carving.ts'

interface SealMarkProps {
  readonly carving: Carving
  /** It is not yet earned, and shows as a pencil sketch. */
  readonly faint?: boolean
}

const PENCIL = '#8a7b5a'

/** A seal's print, one em square. Whatever shows it must also name it in words. */
export function SealMark({ carving, faint = false }: SealMarkProps): JSX.Element {
  const src = useMemo(
    () => (faint ? printOf({ ...carving, isWhite: false }, PENCIL) : printOf(carving)),
    [carving, faint],
  )
  return <img class="seal-mark" data-faint={faint || undefined} src={src} alt="" />
}
