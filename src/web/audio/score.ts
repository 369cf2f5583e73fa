import { type Note, STEPS_PER_OCTAVE, type Step } from './instruments.ts'

const ORNAMENTS = { '/': 'slide', '^': 'grace', '~': 'vibrato', '*': 'tremolo', '@': 'glissando' } as const
type Ornament = (typeof ORNAMENTS)[keyof typeof ORNAMENTS]

interface WrittenNote {
  readonly beat: number
  readonly beats: number
  readonly step: Step
  readonly ornament?: Ornament
}

const DEGREES = '12356'
const SYMBOL = /[-0]|[12356](?:'+|,+)?[/^~*@]?/g

/**
 * Reads numbered notation (jianpu), as described in docs/sound.md. Bars are split by `|` and beats by spaces;
 * the symbols of a beat share it equally.
 */
export function parseLine(text: string, beatsPerBar: number): { bars: number; notes: WrittenNote[] } {
  const bars = text.split('|')
  const notes: WrittenNote[] = []
  let resting = true
  for (const [barIndex, bar] of bars.entries()) {
    const place = `Bar ${barIndex + 1} (${bar.trim()})`
    const beats = bar.match(/\S+/g) ?? []
    if (beats.length !== beatsPerBar)
      throw new SyntaxError(`${place} has ${beats.length} beats, not ${beatsPerBar}.`)
    for (const [beatIndex, beat] of beats.entries()) {
      const symbols = beat.match(SYMBOL) ?? []
      if (symbols.join('') !== beat) throw new SyntaxError(`${place} has an unknown symbol in "${beat}".`)
      const share = 1 / symbols.length
      for (const [index, symbol] of symbols.entries()) {
        if (symbol !== '-') resting = symbol === '0'
        if (resting) continue
        if (symbol === '-') {
          const held = notes.pop()!
          notes.push({ ...held, beats: held.beats + share })
        } else {
          const start = barIndex * beatsPerBar + beatIndex + index * share
          notes.push({ beat: start, beats: share, ...readPitch(symbol) })
        }
      }
    }
  }
  return { bars: bars.length, notes }
}

function readPitch(symbol: string): Pick<WrittenNote, 'step' | 'ornament'> {
  const octaves = symbol.split("'").length - symbol.split(',').length
  const step = DEGREES.indexOf(symbol[0]!) + octaves * STEPS_PER_OCTAVE
  const mark = symbol.slice(-1)
  return mark in ORNAMENTS ? { step, ornament: ORNAMENTS[mark as keyof typeof ORNAMENTS] } : { step }
}

/** The octave in which each part sounds a plain `1`, counted from D4. */
const OCTAVES = { dizi: 1, xiao: 0, zheng: 0, bass: -1, woodblock: 1, drum: -1, chime: 2 } as const
export type Part = keyof typeof OCTAVES

/** Lines that sound together. A shorter one repeats to fill the section. */
export type Section = Partial<Record<Part, string>>

export interface Score {
  readonly beatsPerMinute: number
  readonly beatsPerBar: number
  /** The sections in playing order, and the loudness of each from 0 to 1. */
  readonly form: readonly Section[]
  readonly levels: readonly number[]
}

export interface Cue extends Note {
  readonly part: Part
  readonly time: number
  readonly seconds: number
}

export interface Arrangement {
  readonly seconds: number
  /** In order of time. */
  readonly cues: readonly Cue[]
}

const TREMOLO_GAP = 0.085
const GLISSANDO_GAP = 0.045
const GLISSANDO_STRINGS = 6

/** Turns a score into every stroke and breath of one pass through it. */
export function arrange({ beatsPerMinute, beatsPerBar, form, levels }: Score): Arrangement {
  const beatSeconds = 60 / beatsPerMinute
  const cues: Cue[] = []
  let barsBefore = 0
  for (const [index, section] of form.entries()) {
    const lines = Object.entries(section).map(([part, text]) => ({
      part: part as Part,
      ...parseLine(text, beatsPerBar),
    }))
    const length = Math.max(...lines.map((line) => line.bars))
    for (const { part, bars, notes } of lines) {
      if (length % bars !== 0)
        throw new SyntaxError(`The ${part}'s ${bars} bars do not fill a section of ${length}.`)
      for (let bar = 0; bar < length; bar += bars) {
        for (const note of notes) {
          const cue: Cue = {
            part,
            time: ((barsBefore + bar) * beatsPerBar + note.beat) * beatSeconds,
            seconds: note.beats * beatSeconds,
            step: note.step + OCTAVES[part] * STEPS_PER_OCTAVE,
            level: levels[index]! * stress(note.beat, beatsPerBar),
          }
          cues.push(...embellish(cue, note))
        }
      }
    }
    barsBefore += length
  }
  return { seconds: barsBefore * beatsPerBar * beatSeconds, cues: cues.sort((a, b) => a.time - b.time) }
}

function stress(beat: number, beatsPerBar: number): number {
  if (beat % beatsPerBar === 0) return 1
  return Number.isInteger(beat) ? 0.88 : 0.74
}

function embellish(cue: Cue, { ornament }: WrittenNote): Cue[] {
  if (ornament === 'tremolo') return tremolo(cue)
  if (ornament === 'glissando') return [...sweepUpTo(cue), cue]
  return [{ ...cue, ornament }]
}

/** The finger shakes to and fro across the string, lighter on the way back, and swells in the middle. */
function tremolo(cue: Cue): Cue[] {
  const count = Math.ceil(cue.seconds / TREMOLO_GAP)
  const gap = cue.seconds / count
  return Array.from({ length: count }, (_, index) => {
    const swell = 0.4 + 0.18 * Math.sin((Math.PI * index) / count)
    const touch = index === 0 ? 0.85 : swell * (index % 2 ? 0.8 : 1)
    return { ...cue, time: cue.time + index * gap, seconds: gap, level: cue.level * touch }
  })
}

function sweepUpTo(cue: Cue): Cue[] {
  return Array.from({ length: GLISSANDO_STRINGS }, (_, index) => ({
    ...cue,
    time: cue.time - (index + 1) * GLISSANDO_GAP,
    seconds: 3 * GLISSANDO_GAP,
    step: cue.step - (index + 1),
    level: cue.level * (0.5 - 0.05 * index),
  }))
}
