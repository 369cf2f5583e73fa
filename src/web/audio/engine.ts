import { type Effect, isMixed, mixEffect } from './effects.ts'
import { RATE } from './instruments.ts'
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
  play(effect: Effect, streak: number, pan?: number): void
  /** Runs or suspends the context, according to whether anything could be heard. */
  refresh(): void
  close(): void
}

/** A running device costs by how often it asks for sound. This is a third as often as usual, and 20 ms later. */
const LATENCY_SECONDS = 0.03
/** Silence before the device sleeps: enough to keep it awake through steady play. */
const IDLE_SECONDS = 2
/** The same effect twice within this time would be heard as one, too loud. */
const REPEAT_SECONDS = 0.04
const STALE_MILLISECONDS = 300

/** Sound arrives ready mixed, so the device runs only two faders. There is no limiter: the levels leave headroom. */
export function createEngine(initial: SoundSettings, afterPaint: (chore: () => void) => void): Engine {
  const context = new AudioContext({ sampleRate: RATE, latencyHint: LATENCY_SECONDS })
  const musicFader = new GainNode(context, { gain: gainOf(initial.musicVolume) })
  const effectsFader = new GainNode(context, { gain: gainOf(initial.effectsVolume) })
  musicFader.connect(context.destination)
  effectsFader.connect(context.destination)
  const lastPlayed = new Map<string, number>()
  let settings = initial
  let music: { readonly choice: SoundSettings['music']; stop?: () => void } = { choice: 'off' }
  /** Only the latest effect waits for a sleeping context, so waking never releases a burst. */
  let waiting: { effect: Effect; streak: number; pan: number; since: number } | undefined
  let busyUntil = 0
  let idleTimer: ReturnType<typeof setTimeout> | undefined
  /** What was last asked of the context, which may still say that it is running while it shuts down. */
  let awake = false

  const isRunning = (): boolean => awake && context.state === 'running'

  function refresh(): void {
    const wanted = !document.hidden && (music.choice !== 'off' || busyUntil > 0)
    if (wanted === awake && context.state === (wanted ? 'running' : 'suspended')) return
    awake = wanted
    // A refusal means no device or no permission yet; the next gesture tries again.
    if (wanted) context.resume().then(playWaiting, ignore)
    else context.suspend().catch(ignore)
  }

  function stayAwake(seconds: number): void {
    busyUntil = Math.max(busyUntil, performance.now() + 1000 * (seconds + IDLE_SECONDS))
    clearTimeout(idleTimer)
    idleTimer = setTimeout(() => {
      busyUntil = 0
      refresh()
    }, busyUntil - performance.now())
    refresh()
  }

  function chooseMusic(choice: SoundSettings['music']): void {
    if (choice === music.choice) return
    music.stop?.()
    const chosen: typeof music = { choice }
    music = chosen
    // Music that was stopped needs time to fade.
    stayAwake(0)
    if (choice === 'off') return
    import('./player.ts').then(({ startMusic }) => {
      if (music === chosen) chosen.stop = startMusic(musicFader, choice === 'all' ? TRACK_IDS : [choice])
    }, ignore)
  }

  function configure(next: SoundSettings): void {
    settings = next
    musicFader.gain.setTargetAtTime(gainOf(settings.musicVolume), context.currentTime, 0.02)
    effectsFader.gain.setTargetAtTime(gainOf(settings.effectsVolume), context.currentTime, 0.02)
    chooseMusic(settings.musicVolume > 0 ? settings.music : 'off')
  }

  function play(effect: Effect, streak: number, pan = 0): void {
    if (document.hidden || settings.effectsVolume === 0) return
    const running = isRunning()
    stayAwake(0)
    if (!running) waiting = { effect, streak, pan, since: performance.now() }
    else if (context.currentTime - (lastPlayed.get(effect + pan) ?? -Infinity) >= REPEAT_SECONDS) {
      lastPlayed.set(effect + pan, context.currentTime)
      if (isMixed(effect, streak)) sound(mixEffect(effect, streak), pan)
      else afterPaint(() => sound(mixEffect(effect, streak), pan))
      // The match that is likely to come next.
      const next = effect === 'match' ? streak + 1 : 0
      if (!isMixed('match', next)) afterPaint(() => mixEffect('match', next))
    }
  }

  function sound(buffer: AudioBuffer, pan: number): void {
    if (!isRunning()) return
    const source = new AudioBufferSourceNode(context, { buffer })
    const placed = pan ? source.connect(new StereoPannerNode(context, { pan })) : source
    placed.connect(effectsFader)
    source.onended = () => placed.disconnect()
    source.start()
    stayAwake(buffer.duration)
  }

  function playWaiting(): void {
    if (!isRunning()) return
    const due = waiting
    waiting = undefined
    if (due && performance.now() - due.since < STALE_MILLISECONDS) play(due.effect, due.streak, due.pan)
  }

  function close(): void {
    chooseMusic('off')
    context.close().catch(ignore)
  }

  configure(initial)
  stayAwake(0)
  return { configure, play, refresh, close }
}

/** Curved, so that equal steps of a slider sound about equal. */
function gainOf(volume: number): number {
  return volume ** 1.5
}

/** Sound is an extra: when the browser withholds it, the game goes on in silence. */
function ignore(): void {}
