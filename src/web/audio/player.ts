import { addEcho, addNote, createHall, createMix, type Mix } from './hall.ts'
import { chime, dizi, drum, LONGEST_NOTE, RATE, woodblock, xiao, zheng } from './instruments.ts'
import { arrange, type Cue } from './score.ts'
import { SCORES } from './scores.ts'
import type { TrackId } from './tracks.ts'

/** `ring` is how many times its written length a note sounds: strings and bells ring on under the next notes. */
const SEATS = {
  dizi: { instrument: dizi, level: 0.09, pan: 0.2, ring: 1 },
  xiao: { instrument: xiao, level: 0.11, pan: 0.2, ring: 1 },
  zheng: { instrument: zheng, level: 0.25, pan: -0.2, ring: 2 },
  bass: { instrument: zheng, level: 0.13, pan: -0.05, ring: 3 },
  woodblock: { instrument: woodblock, level: 0.06, pan: 0.45, ring: 1 },
  drum: { instrument: drum, level: 0.13, pan: 0, ring: 2 },
  chime: { instrument: chime, level: 0.04, pan: -0.45, ring: 4 },
}

const ECHO = 0.8
const SECONDS_BETWEEN_PIECES = 2
const QUEUED_SECONDS = 3
const FADE_SECONDS = 0.5
/** Starts fall on quarter seconds, which binary fractions hold exactly, so that joins are true to the sample. */
export const LEAD_IN_SECONDS = 0.25

/**
 * Plays the pieces in turn for ever, and returns a way to fade them out. Each second that ends is refilled and
 * queued again, so the player stands still with the context and never has to catch up with a clock.
 */
export function startMusic(output: AudioNode, playlist: readonly TrackId[]): () => void {
  const { context } = output
  const fader = new GainNode(context)
  fader.connect(output)
  const seconds = mixMusic(playlist)
  let time = 0
  let stopped = false
  let sounding = 0

  function queue(buffer: AudioBuffer): void {
    for (const [ear, wave] of seconds.next().value.entries()) buffer.copyToChannel(wave, ear)
    // At the start, and after the page has been busy for longer than the queue lasts.
    if (time <= context.currentTime)
      time = Math.ceil(context.currentTime / LEAD_IN_SECONDS + 1) * LEAD_IN_SECONDS
    const source = new AudioBufferSourceNode(context, { buffer })
    source.connect(fader)
    source.onended = () => {
      source.disconnect()
      if (!stopped) queue(buffer)
      else if (--sounding === 0) fader.disconnect()
    }
    source.start(time++)
  }

  for (; sounding < QUEUED_SECONDS; sounding++) queue(context.createBuffer(2, RATE, RATE))
  return () => {
    stopped = true
    fader.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 7)
  }
}

/** The music with its echo, a second at a time. Each second is overwritten by the next. */
export function* mixMusic(playlist: readonly TrackId[]): Generator<Mix, never> {
  const mix = createMix(1 + LONGEST_NOTE)
  const hall = createHall(ECHO)
  const cues = endlessCues(playlist)
  let cue = cues.next().value
  for (let second = 0; ; second++) {
    for (; cue.time < second + 1; cue = cues.next().value) {
      const { instrument, level, pan, ring } = SEATS[cue.part]
      const wave = instrument({ ...cue, level: cue.level * level, seconds: cue.seconds * ring })
      const angle = ((pan + 1) * Math.PI) / 4
      addNote(mix, cue.time - second, wave, Math.cos(angle), Math.sin(angle))
    }
    addEcho(hall, mix, RATE)
    yield [mix[0].subarray(0, RATE), mix[1].subarray(0, RATE)]
    for (const wave of mix) wave.copyWithin(0, RATE).fill(0, -RATE)
  }
}

/** A repeat carries straight on from the last beat, with the strings still ringing, so it has no seam. */
function* endlessCues(playlist: readonly TrackId[]): Generator<Cue, never> {
  const gap = playlist.length > 1 ? SECONDS_BETWEEN_PIECES : 0
  let start = 0
  while (true) {
    for (const id of playlist) {
      const { cues, seconds } = arrange(SCORES[id])
      for (const cue of cues) yield { ...cue, time: start + cue.time }
      start += seconds + gap
    }
  }
}
