import { listen, together } from '../browser/listen.ts'
import type { Effect } from './effects.ts'
import type { Engine, SoundSettings } from './engine.ts'

export type { Effect, SoundSettings }

/** A mouse grants sound as it goes down, a finger only as it lifts, and older iOS only on `touchend`. */
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'keydown', 'click'] as const

let settings: SoundSettings = { music: 'off', musicVolume: 0, effectsVolume: 0 }
let engine: Engine | undefined
/** Set from the first gesture until the audio device is open. */
let opening: { effect?: Parameters<Engine['play']> } | undefined
let permitted = false

export function configureSound(next: SoundSettings): void {
  settings = next
  if (engine) engine.configure(settings)
  else openSoon()
}

/** `streak` counts the matches in a row before this one, and `pan` runs from -1 on the left to 1 on the right. */
export function playEffect(effect: Effect, streak = 0, pan = 0): void {
  if (opening) opening.effect = [effect, streak, pan]
  else engine?.play(effect, streak, pan)
}

/** Lets sound begin at the first gesture and silences it while the page is hidden. Returns its teardown. */
export function listenForSound(): () => void {
  return together(
    ...GESTURES.map((type) => listen(window, type, onGesture, { capture: true, passive: true })),
    listen(document, 'visibilitychange', () => engine?.refresh()),
    () => {
      engine?.close()
      engine = undefined
      opening = undefined
      permitted = false
    },
  )
}

function onGesture(event: Event): void {
  permitted ||= navigator.userActivation?.hasBeenActive ?? event.isTrusted
  if (engine) engine.refresh()
  else openSoon()
}

/** Opening the device can take many milliseconds, so it waits until the press has been answered on screen. */
function openSoon(): void {
  const wanted = settings.effectsVolume > 0 || (settings.music !== 'off' && settings.musicVolume > 0)
  if (!permitted || !wanted || opening) return
  opening = {}
  afterPaint(open)
}

function afterPaint(chore: () => void): void {
  requestAnimationFrame(() => setTimeout(chore))
}

async function open(): Promise<void> {
  const attempt = opening
  if (!attempt) return
  try {
    const { createEngine } = await import('./engine.ts')
    if (opening !== attempt) return
    engine = createEngine(settings, afterPaint)
    if (attempt.effect) engine.play(...attempt.effect)
  } catch {
    // Without Web Audio, or the code for it, the game is silent.
  }
  if (opening === attempt) opening = undefined
}
