import type { JSX } from 'preact'
import { Button } from './Button.tsx'

function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen()
  // A browser may decline, and then the game simply stays as it is.
  change.catch(() => {})
}

/** Absent where a page cannot fill the screen, as on an iPhone. */
export function FullScreenButton(): JSX.Element | null {
  if (!document.fullscreenEnabled) return null
  return (
    <Button
      look="round"
      icon="fullScreen"
      label={['Full screen', '全屏', '全螢幕']}
      keys="F"
      action="full-screen"
      onClick={toggleFullScreen}
    />
  )
}
