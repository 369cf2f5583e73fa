import { computed } from '@preact/signals'
import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { termOf } from '../../game/modes/set-boards.ts'
import { isDark } from '../appearance.ts'
import { current } from '../play/session.ts'
import { pictureOf } from './picture.ts'
import './scenery.css'

/** While the window is being resized the old picture is stretched; a new one is composed once it rests. */
const RESIZE_REST_MS = 200

const termOnScreen = computed((): number | null => {
  const stage = current.value?.stage
  return stage?.mode === 'journey' ? termOf(stage.level) : null
})

async function paintForWindow(term: number | null, dark: boolean): Promise<string> {
  const [width, height] = [innerWidth || 1, innerHeight || 1]
  if (term !== null) {
    const { paintSeason } = await import('./seasons/backdrop.ts')
    return pictureOf(paintSeason(width, height, term, dark))
  }
  const { paintLandscape, DAY, NIGHT } = await import('./landscape.ts')
  return pictureOf(paintLandscape(width, height, dark ? NIGHT : DAY))
}

/** The landscape behind every screen: a still image on its own layer, so play never repaints it. */
export function Scenery(): JSX.Element {
  const [picture, setPicture] = useState<{ url: string; term: number | null; dark: boolean }>()
  const [term, dark] = [termOnScreen.value, isDark.value]

  useEffect(() => {
    let wanted = true
    const repaint = (): void =>
      void paintForWindow(term, dark).then(
        (url) => wanted && setPicture({ url, term, dark }),
        // If the painting cannot be loaded, bare paper is backdrop enough.
        () => wanted && setPicture(undefined),
      )
    let resting: number | undefined
    const onResize = (): void => {
      clearTimeout(resting)
      resting = window.setTimeout(repaint, RESIZE_REST_MS)
    }
    addEventListener('resize', onResize)
    repaint()
    return () => {
      wanted = false
      removeEventListener('resize', onResize)
      clearTimeout(resting)
    }
  }, [term, dark])

  return (
    <div class="scenery" aria-hidden="true">
      {/* One theme's text would be unreadable on the other's picture. */}
      {picture?.dark === dark && (
        <img src={picture.url} data-scenery data-term={picture.term} alt="" decoding="async" />
      )}
    </div>
  )
}
