import { useLayoutEffect } from 'preact/hooks'
import { route } from '../../browser/router.ts'

/** The painting or seal that a result has just led to. The slot that has `data-new` is brought into view. */
export function useNews(): string | null {
  const news = route.value.query.get('new')
  useLayoutEffect(() => {
    // After the page's own arrival, which starts at the top.
    queueMicrotask(() =>
      document.querySelector('.album-slot[data-new]')?.scrollIntoView({ block: 'nearest' }),
    )
  }, [news])
  return news
}
