import { effect } from '@preact/signals'
import { configureSound, type Effect, listenForSound, playEffect } from '../audio/sound.ts'
import { afterPaint, together } from '../listen.ts'
import { settings } from '../storage/settings.ts'
import { onPlayEvent, type PlayEvent } from './events.ts'
import { current } from './session.ts'

const SOUNDS: Partial<Record<PlayEvent['type'], Effect>> = {
  select: 'select',
  release: 'select',
  different: 'select',
  match: 'match',
  blocked: 'refuse',
  mismatch: 'refuse',
  hint: 'hint',
  shuffle: 'shuffle',
  'shuffle-moved': 'shuffle',
  'shuffle-needless': 'refuse',
  'no-shuffles': 'refuse',
  undo: 'undo',
  redo: 'select',
  rewind: 'undo',
  'low-time': 'low-time',
  stuck: 'refuse',
  cleared: 'win',
  over: 'lose',
  'top-record': 'record',
}

/** Gives play its sound and its words. The words are fetched behind the first board. */
export function giveFeedback(): () => void {
  return together(
    listenForSound(),
    effect(() => configureSound(settings.value)),
    onPlayEvent((event) => {
      const run = current.peek()!
      const sound = SOUNDS[event.type]
      if (sound) playEffect(sound, Math.max(0, run.game.state.streak - 1))
      // If they cannot be fetched, play goes on without them.
      afterPaint(() =>
        import('./commentary.ts').then(
          ({ comment }) => comment(event, run),
          () => {},
        ),
      )
    }),
  )
}
