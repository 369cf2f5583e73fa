import { inLanguage, type Language, type Phrase } from '../../formats/phrase.ts'
import { type Entry, pictureSide, type WordList } from '../../game/word-list.ts'
import table from './pictures.txt?raw'

export interface NamedArt {
  /** Lists, codes and progress hold this, so it never changes, whatever becomes of the tile. */
  readonly source: string
  /** Where it is drawn today: a tile set, and the English name of one of its tiles. */
  readonly set: string
  readonly tile: string
  readonly word: Phrase
}

function artOf(line: string): NamedArt {
  const [id, place, english, simplified, traditional] = line.split(',')
  const [set, tile] = place!.split('/')
  return { source: `art:${id}`, set: set!, tile: tile!, word: [english!, simplified!, traditional!] }
}

/** Each paragraph of the table is a lesson, under its name. */
const LESSONS = table
  .trim()
  .split('\n\n')
  .map((paragraph) => {
    const [heading, ...lines] = paragraph.split('\n')
    const [english, simplified, traditional] = heading!.split(',')
    const name: Phrase = [english!, simplified!, traditional!]
    return { name, art: lines.map(artOf) }
  })

export const NAMED_ART: readonly NamedArt[] = LESSONS.flatMap(({ art }) => art)

/** The game's own pictures, with their Chinese words and with their English ones. */
export function pictureLists(language: Language): WordList[] {
  const lessons = LESSONS.map(({ name, art }) => ({
    name: inLanguage(name, language),
    from: NAMED_ART.indexOf(art[0]!),
  }))
  const list = (id: string, name: Phrase, taught: Language): WordList => ({
    id: `built-in-pictures-${id}`,
    name: inLanguage(name, language),
    entries: NAMED_ART.map(({ source, word }): Entry => {
      const written = inLanguage(word, taught)
      return [pictureSide(source, written), written]
    }),
    lessons,
    languages: ['', taught === 'en' ? 'en' : 'zh'],
  })
  return [
    list(
      'chinese',
      ['Pictures and Chinese', '看图识字', '看圖識字'],
      language === 'en' ? 'zh-Hans' : language,
    ),
    list('english', ['Pictures and English', '看图学英语', '看圖學英文'], 'en'),
  ]
}
