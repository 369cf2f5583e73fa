import './play.css'
import { computed } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { Board } from '../../board/Board.tsx'
import { t } from '../../i18n/translate.ts'
import { listen, together } from '../../listen.ts'
import { followAids } from '../../play/aids.ts'
import { playOn, uncover, viewing } from '../../play/cover.ts'
import { currentFaces } from '../../play/faces.ts'
import { followLesson, lesson } from '../../play/lesson.ts'
import { followOutlook } from '../../play/outlook.ts'
import { openSaved } from '../../play/runs.ts'
import { close, current, pause, takenElsewhere } from '../../play/session.ts'
import { go, route } from '../../router.ts'
import { lazy } from '../../ui/lazy.tsx'
import { animateEvents, liveIntents, liveScene } from './live-board.ts'
import { Status } from './Status.tsx'
import { Tools } from './Tools.tsx'

const Dialogs = lazy(async () => (await import('./after-the-board.ts')).Dialogs)
const Elsewhere = lazy(async () => (await import('./after-the-board.ts')).Elsewhere)
const Review = lazy(async () => (await import('../review/Review.tsx')).Review)

const modeOnScreen = computed(() => current.value?.stage.mode)

function pauseIfHidden(): void {
  if (document.hidden || document.visibilityState === 'hidden') pause()
}

function Caption(): JSX.Element {
  return (
    <div class="caption" role="status">
      {lesson.value && <p>{t(lesson.value.caption)}</p>}
    </div>
  )
}

export function PlayScreen(): JSX.Element | null {
  const mode = route.value.part

  useLayoutEffect(() => {
    if (mode === modeOnScreen.peek()) return
    close()
    uncover()
    if (!openSaved(mode)) go('')
  }, [mode])

  useLayoutEffect(() => {
    pauseIfHidden()
    return together(
      listen(document, 'visibilitychange', pauseIfHidden),
      listen(window, 'pagehide', pause),
      followOutlook(),
      followAids(),
      followLesson(),
      close,
      uncover,
    )
  }, [])

  if (!modeOnScreen.value) return takenElsewhere.value ? <Elsewhere mode={mode} /> : null
  if (viewing.value) {
    const { slide } = current.peek()!.game.state.rules
    return <Review {...viewing.value} slide={slide} faces={currentFaces} onBack={playOn} />
  }
  return (
    <main class="play">
      <Status />
      <Board scene={liveScene} intents={liveIntents} connect={animateEvents} />
      <Caption />
      <Tools />
      <Dialogs />
    </main>
  )
}
