import { readFile } from 'node:fs/promises'
import { join, relative } from 'node:path'
import { normalizePath, type Plugin } from 'vite'
import { CACHE, ROOT } from '../paths.ts'
import { textByLanguage } from './characters.ts'
import { subsetTypeface, type Typeface } from './subset.ts'

const BRUSH: Typeface = {
  family: 'Brush',
  source: '@fontsource/ma-shan-zheng/files/ma-shan-zheng-chinese-simplified-400-normal.woff',
}
const BRUSH_TRADITIONAL: Typeface = {
  family: 'Brush Traditional',
  // Despite its name, this file holds the Chinese glyphs too.
  source: '@fontsource/lxgw-wenkai/files/lxgw-wenkai-latin-700-normal.woff',
}

const BASIC_LATIN = String.fromCharCode(...Array.from({ length: 95 }, (_, offset) => 0x20 + offset))
const TITLES = normalizePath(join(ROOT, 'src/web/i18n/titles.ts'))
/** No such file exists: placing the stylesheet beside the fonts lets Vite resolve them like any asset. */
const STYLESHEET = normalizePath(join(CACHE, 'lettering.css'))

async function fontFace(typeface: Typeface, text: string): Promise<string> {
  const file = await subsetTypeface(typeface, BASIC_LATIN + text, CACHE)
  return `@font-face {
  font-family: "${typeface.family}";
  font-display: swap;
  src: url("./${normalizePath(relative(CACHE, file))}") format("woff2");
}
`
}

/** Provides `virtual:lettering.css`: the brush fonts, cut down to the characters of the titles. */
export function lettering(): Plugin {
  return {
    name: 'lettering',
    enforce: 'pre',
    resolveId: (id) => (id === 'virtual:lettering.css' || id === STYLESHEET ? STYLESHEET : undefined),
    async load(id) {
      if (id !== STYLESHEET) return undefined
      this.addWatchFile(TITLES)
      const text = textByLanguage(await readFile(TITLES, 'utf8'))
      return (
        (await fontFace(BRUSH, text.en + text['zh-Hans'])) +
        (await fontFace(BRUSH_TRADITIONAL, text['zh-Hant']))
      )
    },
  }
}
