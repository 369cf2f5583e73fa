import './play.css'
import { computed } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { Board } from '../../board/Board.tsx'
import { listen } from '../../listen.ts'
import { cover } from '../../play/intents.ts'
import { openSaved } from '../../play/runs.ts'
import { close, current, pause } from '../../play/session.ts'
import { go, route } from '../../router.ts'
import { Dialogs } from './Dialogs.tsx'
import { connectBoard, liveScene } from './live-board.ts'
import { Status } from './Status.tsx'
import { Tools } from './Tools.tsx'

const modeOnScreen = computed(() => current.value?.stage.mode)

function pauseIfHidden(): void {
  if (document.hidden || document.visibilityState === 'hidden') pause()
}

export function PlayScreen(): JSX.Element | null {
  const mode = route.value.part

  useLayoutEffect(() => {
    if (mode === modeOnScreen.peek()) return
    close()
    if (!openSaved(mode)) go('')
  }, [mode])

  useLayoutEffect(() => {
    pauseIfHidden()
    const stops = [listen(document, 'visibilitychange', pauseIfHidden), listen(window, 'pagehide', pause)]
    return () => {
      for (const stop of stops) stop()
      close()
      cover.value = null
    }
  }, [])

  if (!modeOnScreen.value) return null
  return (
    <main class="play">
      <Status />
      <Board scene={liveScene} connect={connectBoard} />
      <Tools />
      <Dialogs />
    </main>
  )
}
