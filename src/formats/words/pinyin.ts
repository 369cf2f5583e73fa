import type { Entry } from '../../game/word-list.ts'

/** The initials that take the same finals, and those finals. */
const SYLLABLES: readonly (readonly [string, string])[] = [
  ['', 'ang|eng|ai|ao|an|ei|en|er|ou|a|e|o'],
  ['[bpm]', 'ang|eng|ing|iao|ian|ai|ao|an|ei|en|ie|iu|in|ou|a|e|i|o|u'],
  ['[fw]', 'ang|eng|ai|an|ei|en|ou|a|o|u'],
  ['[dtnl]', 'iang|ang|eng|ing|ong|iao|ian|uan|ai|ao|an|ei|en|ia|ie|iu|in|ou|ui|un|uo|a|e|i|u'],
  ['[nl]', '[üvu]e|[üv]'],
  ['[gkh]|[zcs]h', 'uang|ang|eng|ong|uai|uan|ai|ao|an|ei|en|ou|ua|ui|un|uo|a|e|u'],
  ['[zcsr]', 'ang|eng|ong|uan|ai|ao|an|ei|en|ou|ui|un|uo|a|e|u'],
  ['[zcs]h?|r', 'i'],
  ['[jqx]', 'iang|iong|ing|iao|ian|[uvü]an|ia|ie|iu|in|[uvü][en]?|i'],
  ['y', 'ang|ing|ong|[uvü]an|ao|an|in|ou|[uvü][en]?|a|e|i|o'],
]
const SYLLABLE = new RegExp(`^(?:${SYLLABLES.map(([start, end]) => `(?:${start})(?:${end})`).join('|')})r?$`)
const LONGEST_SYLLABLE = 7

/** The four tones' accents, in order. */
const ACCENTS = '\u0304\u0301\u030c\u0300'
const ACCENT = /[\u0304\u0301\u030c\u0300]/g
const HAN = /\p{sc=Han}/gu
/** Letters and digits that are written together. `u:` is a way of typing ü. */
const RUN = /(?:u:(?=e?\d)|(?!\p{sc=Han})[\p{L}\p{M}\p{N}])+/gu

/** Divides letters without tones into syllables, or gives `null`. Within a word, each begins with a consonant. */
function syllablesOf(letters: string): string[] | null {
  // The r of 哪儿 would let in `terre` and `burro`.
  if (/(?:[^e]|.e)rr/.test(letters)) return null
  const from: (string[] | undefined)[] = []
  from[letters.length] = []
  for (let at = letters.length - 1; at >= 0; at--) {
    if (at > 0 && 'aeo'.includes(letters[at]!)) continue
    for (let end = Math.min(letters.length, at + LONGEST_SYLLABLE); end > at && !from[at]; end--) {
      const rest = from[end]
      if (rest && SYLLABLE.test(letters.slice(at, end))) from[at] = [letters.slice(at, end), ...rest]
    }
  }
  return from[0] ?? null
}

function withTone(syllable: string, tone: number): string {
  const spelt = syllable.replace(/([jqxy])[vü]/i, '$1u').replace(/v|([nl])u(?=e)/i, '$1ü')
  const at = spelt.search(/[ae]|o(?!a)|[iuü](?![aeiou])/i) + 1
  return (spelt.slice(0, at) + (ACCENTS[tone - 1] ?? '') + spelt.slice(at)).normalize()
}

interface Spelling {
  /** With marks in place of numbers. */
  readonly text: string
  readonly syllables: number
  readonly hasTone: boolean
}

function readRun(run: string): Spelling | null {
  // Capitals within a word, or a lone one, make a formula or a size: NaO2, O2, A4.
  if (/\p{L}\p{Lu}|^[AEO]\d$/u.test(run)) return null
  let [text, syllables, hasTone] = ['', 0, false]
  for (const piece of run.replaceAll('u:', 'ü').match(/\D+\d?|\d/g)!) {
    const [, letters = '', digit] = /^(\D+)([0-5])?$/.exec(piece) ?? []
    // The r of 哪儿 may follow the number: na3r, na3r5.
    if (letters === 'r' && text) {
      text += letters
      continue
    }
    const accents = letters.normalize('NFD').match(ACCENT)?.length ?? 0
    const bare = letters.normalize('NFD').replace(ACCENT, '').normalize().toLowerCase()
    const parts = bare ? syllablesOf(bare.replaceAll('ɑ', 'a').replaceAll('ɡ', 'g')) : null
    if (!parts || accents > (digit ? 0 : parts.length)) return null
    const last = letters.length - parts.at(-1)!.length
    if (text && /^[aeo]/.test(bare)) text += "'"
    text += digit ? letters.slice(0, last) + withTone(letters.slice(last), Number(digit)) : letters
    syllables += parts.length
    hasTone ||= accents > 0 || digit !== undefined
  }
  return { text, syllables, hasTone }
}

/** Longer than any side. */
const MOST_UNITS = 200

/** Characters and punctuation may stand among the pinyin, as in `猫 (māo)`. */
function readSpelling(side: string): Spelling | null {
  if (side.length > MOST_UNITS) return null
  let [syllables, hasTone, isSound] = [0, false, true]
  const text = side.replace(RUN, (run) => {
    const read = isSound ? readRun(run) : null
    isSound = read !== null
    syllables += read?.syllables ?? 0
    hasTone ||= read?.hasTone ?? false
    return read?.text ?? run
  })
  return isSound && syllables > 0 ? { text, syllables, hasTone } : null
}

/** Whether a text is spelt like pinyin. So are `man` and `été`: only its column can tell. */
export function mayBePinyin(text: string): boolean {
  return readSpelling(text) !== null
}

/** Whether a text is spelt like pinyin and has a tone. */
export function isPinyin(text: string): boolean {
  return readSpelling(text)?.hasTone ?? false
}

/** `nv3 hai2` as `nǚ hái`. A text that is not pinyin throughout stays as it is. */
export function withToneMarks(text: string): string {
  return /\d/.test(text) ? (readSpelling(text)?.text ?? text) : text
}

const SAMPLE_ROWS = 200
/** Fewer rows without tones could be English by chance: 男 man, 能 can. */
const FEWEST_TONELESS = 4

/** Whether most fronts (0) or backs (1) are pinyin: with tones, or else a syllable to each character opposite. */
export function isPinyinColumn(entries: readonly Entry[], column: 0 | 1): boolean {
  const step = Math.ceil(entries.length / SAMPLE_ROWS)
  const rows = entries.filter((entry, at) => at % step === 0 && entry[column] !== '')
  const read = rows.flatMap((entry) => {
    const spelling = readSpelling(entry[column])
    return spelling ? { ...spelling, characters: entry[1 - column]!.match(HAN)?.length } : []
  })
  const toned = read.filter(({ hasTone }) => hasTone).length
  const fitting = read.filter(({ syllables, characters }) => syllables === characters).length
  return (
    (read.length * 2 > rows.length && toned * 2 >= read.length) ||
    (fitting >= FEWEST_TONELESS && fitting * 5 >= rows.length * 4)
  )
}

/** Turns tone numbers into marks in each column that is pinyin. Gives the same array if there are none. */
export function markTones(entries: readonly Entry[]): readonly Entry[] {
  const [front, back] = ([0, 1] as const).map(
    (column) =>
      entries.some((entry) => /[a-zü:][0-5]/i.test(entry[column])) && isPinyinColumn(entries, column),
  )
  if (!front && !back) return entries
  const taken = new Set(entries.map((entry) => entry.join('\t')))
  return entries.map((entry) => {
    const next: Entry = [
      front ? withToneMarks(entry[0]) : entry[0],
      back ? withToneMarks(entry[1]) : entry[1],
    ]
    // A list that teaches the marks themselves, as in `ma1 mā`, must keep two sides, and no row may become another.
    if (next[0] === next[1] || taken.has(next.join('\t'))) return entry
    taken.add(next.join('\t'))
    return next
  })
}
