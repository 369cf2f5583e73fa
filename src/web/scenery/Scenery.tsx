import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import './scenery.css'

/** While the window is being resized the old picture is stretched; a new one is composed once it rests. */
const RESIZE_REST_MS = 200

/** Lets input and frames through. Unlike a timer, a message is not held back in a background tab. */
function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = resolve
    port2.postMessage(null)
  })
}

async function paintForWindow(): Promise<string> {
  const { paintLandscape, DAY, NIGHT } = await import('./landscape.ts')
  const palette = document.documentElement.dataset.theme === 'dark' ? NIGHT : DAY
  let url = 'data:image/svg+xml,'
  for (const piece of paintLandscape(innerWidth || 1, innerHeight || 1, palette)) {
    url += piece.replaceAll('#', '%23')
    await nextTask()
  }
  return url
}

/** The landscape behind every screen: a still image on its own layer, so play never repaints it. */
export function Scenery(): JSX.Element {
  const [picture, setPicture] = useState<string>()

  useEffect(() => {
    // If the painting cannot be loaded, bare paper is backdrop enough.
    const repaint = (): void => void paintForWindow().then(setPicture, () => setPicture(undefined))
    let resting: number | undefined
    const onResize = (): void => {
      clearTimeout(resting)
      resting = window.setTimeout(repaint, RESIZE_REST_MS)
    }
    const theme = new MutationObserver(([change]) => {
      if (change?.oldValue === document.documentElement.dataset.theme) return
      // The new theme's text would be unreadable on the old picture.
      setPicture(undefined)
      repaint()
    })
    theme.observe(document.documentElement, { attributeFilter: ['data-theme'], attributeOldValue: true })
    addEventListener('resize', onResize)
    repaint()
    return () => {
      theme.disconnect()
      removeEventListener('resize', onResize)
      clearTimeout(resting)
    }
  }, [])

  return (
    <div class="scenery" aria-hidden="true">
      {picture && <img src={picture} alt="" decoding="async" />}
    </div>
  )
}
