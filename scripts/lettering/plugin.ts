import { readdir, readFile } from 'node:fs/promises'
import { basename, join, relative } from 'node:path'
import { normalizePath, type Plugin } from 'vite'
import type { Language } from '../../src/formats/phrase.ts'
import { titles } from '../../src/web/i18n/titles.ts'
import { CACHE, ROOT } from '../paths.ts'
import { textByLanguage } from './characters.ts'
import { cutPinyinFont } from './pinyin.ts'
import { subsetTypeface, type Typeface } from './subset.ts'
import { MA_SHAN_ZHENG, WENKAI_BOLD } from './typefaces.ts'

const BRUSH: Typeface = { family: 'Brush', source: MA_SHAN_ZHENG.source }
const BRUSH_TRADITIONAL: Typeface = { family: 'Brush Traditional', source: WENKAI_BOLD.source }
/** Both families share this, since Ma Shan Zheng's own Latin is hard to read: its F looks like a J. */
const LATIN: Typeface = { family: 'Brush Latin', source: WENKAI_BOLD.source }

const BASIC_LATIN = String.fromCharCode(...Array.from({ length: 95 }, (_, offset) => 0x20 + offset))
const LATIN_RANGE = 'U+0-2FFF'
const CHINESE_RANGE = 'U+3000-10FFFF'
const CHINESE = /[\u{3000}-\u{10ffff}]/gu
const TITLES = normalizePath(join(ROOT, 'src/web/i18n/titles.ts'))
const WEB = join(ROOT, 'src/web')
/** No such file exists: placing the stylesheet beside the fonts lets Vite resolve them like any asset. */
const STYLESHEET = normalizePath(join(CACHE, 'lettering.css'))
const PINYIN_STYLESHEET = normalizePath(join(CACHE, 'pinyin.css'))

function rangeOf(characters: readonly string[]): string {
  return characters.map((character) => `U+${character.codePointAt(0)!.toString(16)}`).join()
}

function fontFace(family: string, file: string, range: string): string {
  return `@font-face {
  font-family: "${family}";
  font-display: swap;
  src: url("./${normalizePath(relative(CACHE, file))}") format("woff2");
  unicode-range: ${range};
}
`
}

/** What is lettered on the home screen. */
const FIRST_SEEN = [titles.game, titles.play, titles.seals.joy]
/** The modes whose title may stand over a first board: by Play, and by a link, which shows no home screen first. */
const PLAYED_MODE = /classic\/names/
const LINKED_MODE = /free\/names/

/** The `lettering` of play and of each mode as source text, and the lines of it that are first seen. */
async function readModes(): Promise<{ files: string[]; all: string; first: string; linked: string }> {
  const files = (await readdir(WEB, { recursive: true }))
    .filter((name) => basename(name) === 'names.ts')
    .map((name) => normalizePath(join(WEB, name)))
  const blocks = await Promise.all(
    files.map(async (file) => {
      const block = /^export const lettering = (\{.*?\}) satisfies/ms.exec(await readFile(file, 'utf8'))?.[1]
      if (!block) throw new Error(`${file} has no "export const lettering = { … } satisfies Phrasebook".`)
      return {
        block,
        lines: (PLAYED_MODE.test(file) && block.match(/title: \[.*?\],?/g)) || [],
      }
    }),
  )
  return {
    files,
    all: blocks.map(({ block }) => `;(${block})`).join('\n'),
    first: blocks.map(({ lines }) => `;({${lines.join('')}})`).join('\n'),
    linked: `;(${blocks[files.findIndex((file) => LINKED_MODE.test(file))]!.block})`,
  }
}

/** A file for each group of characters that a first visit may need, and one for the rest. Later rules are tried first. */
async function splitFace(
  family: string,
  typeface: Typeface,
  text: string,
  range: string,
  groups: readonly string[],
): Promise<string> {
  const groupOf = (character: string): number => groups.findIndex((group) => group.includes(character))
  let rules = ''
  for (let index = -1; index < groups.length; index++) {
    const characters = [...new Set(text)].filter((character) => groupOf(character) === index)
    const own = rangeOf(characters)
    if (!own) continue
    const file = await subsetTypeface(typeface, characters.join(''), CACHE)
    rules += fontFace(family, file, index < 0 ? range : own)
  }
  return rules
}

/** It has one weight, and claims them all so that no browser smears it into a bold. */
async function pinyinFaces(): Promise<string> {
  const rules = (await cutPinyinFont(CACHE)).map(({ file, text }) =>
    fontFace('Pinyin', file, rangeOf([...text])),
  )
  return rules.join('').replaceAll('font-display', 'font-weight: 100 900;\n  font-display')
}

const STYLESHEETS = new Map([
  ['virtual:lettering.css', STYLESHEET],
  [STYLESHEET, STYLESHEET],
  ['virtual:pinyin.css', PINYIN_STYLESHEET],
  [PINYIN_STYLESHEET, PINYIN_STYLESHEET],
])

/** Provides `virtual:lettering.css`, the brush fonts cut down to the characters of the titles, and `virtual:pinyin.css`. */
export function lettering(): Plugin {
  return {
    name: 'lettering',
    enforce: 'pre',
    resolveId: (id) => STYLESHEETS.get(id),
    async load(id) {
      if (id === PINYIN_STYLESHEET) return pinyinFaces()
      if (id !== STYLESHEET) return undefined
      const modes = await readModes()
      for (const file of [TITLES, ...modes.files]) this.addWatchFile(file)
      const text = textByLanguage((await readFile(TITLES, 'utf8')) + modes.all)
      const firstSeen = textByLanguage(
        FIRST_SEEN.map((phrase) => `;${JSON.stringify(phrase)}`).join('') + modes.first,
      )
      const linked = textByLanguage(modes.linked)
      const latin = (BASIC_LATIN + Object.values(text).join('')).replace(CHINESE, '')
      const family = async (typeface: Typeface, ...languages: readonly Language[]): Promise<string> => {
        const chinese = languages.flatMap((language) => text[language].match(CHINESE) ?? []).join('')
        // A line takes its height from the file that holds the space, and a font of spaces alone is refused.
        const first = languages.map((language) => ` ${firstSeen[language]}`)
        return (
          (await splitFace(typeface.family, LATIN, latin, LATIN_RANGE, [
            firstSeen.en + first.join('') + linked.en,
          ])) +
          (await splitFace(typeface.family, typeface, chinese, CHINESE_RANGE, [
            ...first,
            ...languages.map((language) => linked[language]),
          ]))
        )
      }
      return (await family(BRUSH, 'en', 'zh-Hans')) + (await family(BRUSH_TRADITIONAL, 'zh-Hant'))
    },
  }
}
