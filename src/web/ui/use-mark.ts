import type { RefObject } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'

/**
 * Stands in for `:has()`, which older browsers lack. While the element given the ref is shown, the nearest
 * `ancestor` has the attribute `mark`, so that it can make room for a part of which it knows nothing.
 */
export function useMark<Part extends Element>(
  ancestor: string,
  mark: `data-${string}` | false,
): RefObject<Part | null> {
  const ref = useRef<Part>(null)
  useLayoutEffect(() => {
    if (!mark) return undefined
    const marked = ref.current?.parentElement?.closest(ancestor)
    marked?.setAttribute(mark, '')
    return () => marked?.removeAttribute(mark)
  }, [ancestor, mark])
  return ref
}
