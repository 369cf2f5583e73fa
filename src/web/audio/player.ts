import { setAlarm } from './alarm.ts'
import { dizi, xiao } from './flute.ts'
import { chime, drum, type Instrument, woodblock, zheng } from './instruments.ts'
import { arrange, type Cue, type Part } from './score.ts'
import { SCORES } from './scores/index.ts'
import type { TrackId } from './tracks.ts'

interface Seat {
  readonly instrument: Instrument
  readonly level: number
  readonly pan: number
  /** How many times its written length a note sounds: strings and bells ring on under the next notes. */
  readonly ring: number
}

const SEATS: Record<Part, Seat> = {
  dizi: { instrument: dizi, level: 0.09, pan: 0.2, ring: 1 },
  xiao: { instrument: xiao, level: 0.11, pan: 0.2, ring: 1 },
  zheng: { instrument: zheng, level: 0.25, pan: -0.2, ring: 2 },
  bass: { instrument: zheng, level: 0.13, pan: -0.05, ring: 3 },
  woodblock: { instrument: woodblock, level: 0.06, pan: 0.45, ring: 1 },
  drum: { instrument: drum, level: 0.13, pan: 0, ring: 2 },
  chime: { instrument: chime, level: 0.04, pan: -0.45, ring: 4 },
}

export const LEAD_IN_SECONDS = 0.3
const SECONDS_BETWEEN_PIECES = 2
const WAKE_SECONDS = 1
const LOOK_AHEAD_SECONDS = 2.2
const FADE_SECONDS = 0.5

/** Plays the pieces in turn for ever, and returns a way to fade them out. */
export function startMusic(output: AudioNode, playlist: readonly TrackId[]): () => void {
  const { context } = output
  const fader = new GainNode(context)
  fader.connect(output)
  const places = new Map<Seat, AudioNode>()
  for (const seat of Object.values(SEATS)) {
    const place = new StereoPannerNode(context, { pan: seat.pan })
    place.connect(fader)
    places.set(seat, place)
  }

  const cues = endlessCues(playlist, context.currentTime + LEAD_IN_SECONDS)
  let cue = cues.next().value
  let cancelAlarm: () => void

  function scheduleAhead(): void {
    for (; cue.time < context.currentTime + LOOK_AHEAD_SECONDS; cue = cues.next().value) {
      // Notes missed while the page was busy are dropped rather than played in a heap.
      if (cue.time < context.currentTime) continue
      const seat = SEATS[cue.part]
      const note = { ...cue, level: cue.level * seat.level, seconds: cue.seconds * seat.ring }
      seat.instrument.play(places.get(seat)!, cue.time, note)
    }
    cancelAlarm = setAlarm(context, WAKE_SECONDS, scheduleAhead)
  }

  scheduleAhead()
  return () => {
    cancelAlarm()
    fader.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 7)
    setAlarm(context, FADE_SECONDS, () => fader.disconnect())
  }
}

/** A repeat carries straight on from the last beat, with the strings still ringing, so it has no seam. */
function* endlessCues(playlist: readonly TrackId[], firstStart: number): Generator<Cue, never> {
  const gap = playlist.length > 1 ? SECONDS_BETWEEN_PIECES : 0
  let start = firstStart
  while (true) {
    for (const id of playlist) {
      const { cues, seconds } = arrange(SCORES[id])
      for (const cue of cues) yield { ...cue, time: start + cue.time }
      start += seconds + gap
    }
  }
}
