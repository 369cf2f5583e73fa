import { setAlarm } from './alarm.ts'
import { type Effect, prepareEffects, soundEffect } from './effects.ts'
import { createMixer, setVolume } from './mixer.ts'
import { TRACK_IDS, type TrackId } from './tracks.ts'

export interface SoundSettings {
  /** One piece over and over, all of them in turn, or none. */
  readonly music: TrackId | 'all' | 'off'
  /** From 0 to 1. */
  readonly musicVolume: number
  /** From 0 to 1. */
  readonly effectsVolume: number
}

export interface Engine {
  configure(settings: SoundSettings): void
  play(effect: Effect, streak: number): void
  /** Runs or suspends the context, according to whether anything could be heard. */
  refresh(): void
  close(): void
}

/** Long enough that a pause for thought does not make the next effect wait for the device to wake. */
const IDLE_SECONDS = 20
/** The same effect twice within this time would be heard as one, too loud. */
const REPEAT_SECONDS = 0.04
const STALE_MILLISECONDS = 300

export function createEngine(context: AudioContext, initial: SoundSettings): Engine {
  const mixer = createMixer(context, initial.musicVolume, initial.effectsVolume)
  const lastPlayed = new Map<Effect, number>()
  let settings = initial
  let music: { readonly choice: SoundSettings['music']; stop?: () => void } = { choice: 'off' }
  /** Only the latest effect waits for a sleeping context, so waking never releases a burst. */
  let waiting: { effect: Effect; streak: number; since: number } | undefined
  let cancelIdle: (() => void) | undefined

  function isIdle(): boolean {
    return music.choice === 'off' && !cancelIdle
  }

  function refresh(): void {
    // A refusal means no device or no permission yet; the next gesture tries again.
    if (document.hidden || isIdle()) context.suspend().catch(ignore)
    else context.resume().then(playWaiting, ignore)
  }

  function stayAwake(): void {
    cancelIdle?.()
    cancelIdle = setAlarm(context, IDLE_SECONDS, () => {
      cancelIdle = undefined
      refresh()
    })
  }

  function chooseMusic(choice: SoundSettings['music']): void {
    if (choice === music.choice) return
    music.stop?.()
    const chosen: typeof music = { choice }
    music = chosen
    if (choice === 'off') return
    import('./player.ts').then(({ startMusic }) => {
      if (music === chosen) chosen.stop = startMusic(mixer.music, choice === 'all' ? TRACK_IDS : [choice])
    }, ignore)
  }

  function configure(next: SoundSettings): void {
    settings = next
    setVolume(mixer.music, settings.musicVolume)
    setVolume(mixer.effects, settings.effectsVolume)
    chooseMusic(settings.musicVolume > 0 ? settings.music : 'off')
    stayAwake()
    refresh()
  }

  function play(effect: Effect, streak: number): void {
    if (document.hidden || settings.effectsVolume === 0) return
    // An idle context may still say that it is running while it shuts down.
    if (isIdle() || context.state !== 'running') {
      waiting = { effect, streak, since: performance.now() }
      stayAwake()
      refresh()
    } else if (context.currentTime - (lastPlayed.get(effect) ?? -Infinity) >= REPEAT_SECONDS) {
      lastPlayed.set(effect, context.currentTime)
      soundEffect(mixer.effects, effect, streak)
      stayAwake()
    }
  }

  function playWaiting(): void {
    if (context.state !== 'running') return
    const due = waiting
    waiting = undefined
    if (due && performance.now() - due.since < STALE_MILLISECONDS) play(due.effect, due.streak)
  }

  function close(): void {
    chooseMusic('off')
    context.close().catch(ignore)
  }

  configure(initial)
  prepareEffects(context)
  return { configure, play, refresh, close }
}

/** Sound is an extra: when the browser withholds it, the game goes on in silence. */
function ignore(): void {}
