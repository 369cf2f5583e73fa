import type { JSX } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { isDark } from '../../appearance.ts'
import { pictureOf } from '../../scenery/picture.ts'
import { paintSheet } from '../../scenery/seasons/handscroll.ts'

/** One stretch of the painting, which is painted when it comes near the window. */
export function Sheet({ index }: { readonly index: number }): JSX.Element {
  const ref = useRef<HTMLDivElement>(null)
  const [picture, setPicture] = useState<string>()
  const dark = isDark.value

  useLayoutEffect(() => {
    let wanted = true
    const approach = new IntersectionObserver(
      async (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return
        approach.disconnect()
        const url = await pictureOf(paintSheet(index, dark))
        if (wanted) setPicture(url)
      },
      { root: ref.current!.closest('.handscroll-pane'), rootMargin: '0px 75%' },
    )
    approach.observe(ref.current!)
    return () => {
      wanted = false
      approach.disconnect()
    }
  }, [index, dark])

  return (
    <div ref={ref} class="handscroll-sheet">
      {picture && <img src={picture} alt="" decoding="async" draggable={false} />}
    </div>
  )
}
