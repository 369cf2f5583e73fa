import { STEPS_PER_OCTAVE, type Step } from './scale.ts'

const ORNAMENTS = { '/': 'slide', '^': 'grace', '~': 'vibrato', '*': 'tremolo', '@': 'glissando' } as const
export type Ornament = (typeof ORNAMENTS)[keyof typeof ORNAMENTS]

export interface WrittenNote {
  readonly beat: number
  readonly beats: number
  readonly step: Step
  readonly ornament?: Ornament
}

export interface Line {
  readonly bars: number
  readonly notes: readonly WrittenNote[]
}

const DEGREES = '12356'
const SYMBOL = /[-0]|[12356](?:'+|,+)?[/^~*@]?/g

/**
 * Reads numbered notation (jianpu), as described in docs/sound.md. Bars are split by `|` and beats by spaces;
 * the symbols of a beat share it equally.
 */
export function parseLine(text: string, beatsPerBar: number): Line {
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
          notes.push({
            beat: barIndex * beatsPerBar + beatIndex + index * share,
            beats: share,
            ...readPitch(symbol),
          })
        }
      }
    }
  }
  return { bars: bars.length, notes }
}

function readPitch(symbol: string): Pick<WrittenNote, 'step' | 'ornament'> {
  const octaves = symbol.split("'").length - symbol.split(',').length
  const step = DEGREES.indexOf(symbol[0]!) + octaves * STEPS_PER_OCTAVE
  const mark = symbol.at(-1)!
  return mark in ORNAMENTS ? { step, ornament: ORNAMENTS[mark as keyof typeof ORNAMENTS] } : { step }
}
