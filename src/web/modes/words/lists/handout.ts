import { findCode } from '../../../../formats/code.ts'
import { wordListsFormat } from '../../../../formats/stored.ts'
import { decode, encode } from '../../../../formats/versioned.ts'
import { listFormat, listToCode } from '../../../../formats/words/export.ts'
import { entryKey, type WordList } from '../../../../game/word-list.ts'
import { LianliankanError } from '../../../../rules/error.ts'
import { HANDOUT_META } from '../names.ts'

export function codeIfItFits(list: WordList): string | null {
  try {
    return listToCode(list)
  } catch (error) {
    if (error instanceof LianliankanError && error.code === 'code-too-long') return null
    throw error
  }
}

/** The list as an exported page carries it: its code, or its stored form if a code cannot hold it. */
export function packList(list: WordList): string {
  return codeIfItFits(list) ?? encode(wordListsFormat, [list])
}

/** The id follows from the text, so the list is known again even after a pupil has renamed or edited it. */
export function unpackList(packed: string): WordList {
  const list = packed.startsWith('{') ? decode(wordListsFormat, packed)[0] : findCode(listFormat, packed)
  if (!list) throw new LianliankanError('damaged-data', 'The page holds no word list.')
  return { id: `handed-${entryKey([list.name, packed])}`, name: list.name, entries: list.entries }
}

/** The site keeps the single-file build beside its own index. */
const SINGLE_FILE = './lianliankan.html'

const INLINE_SCRIPT = 'script[type=module]:not([src])'
/** What the build puts in the head, as opposed to what a browser extension or an earlier export added. */
const BUILT = `meta:not([name=${HANDOUT_META}]), title, link[rel=icon], ${INLINE_SCRIPT}, style[rel=stylesheet], [data-notice]`

/** The single-file build's text. Script and style are never touched, so their hashes stay valid. */
function ownText(): string {
  const outer = (parent: Element, selector: string): string =>
    [...parent.querySelectorAll(selector)].map(({ outerHTML }) => outerHTML).join('\n')
  const head = outer(document.head, BUILT)
  const body = `${outer(document.body, '#notice')}<div id="app"></div>`
  return `<!doctype html>\n<html lang="en"><head>\n${head}\n</head><body>${body}</body></html>\n`
}

async function fetchedText(): Promise<string | null> {
  try {
    const response = await fetch(SINGLE_FILE)
    const page = await response.text()
    // Some hosts answer any address with the site's index, which would not work alone.
    return response.ok && /<script type="module"(?![^>]*\bsrc=)/.test(page) ? page : null
  } catch {
    return null
  }
}

/** The whole game with the list inside, or `null` if the site could not supply the game. */
export async function handoutPage(list: WordList): Promise<string | null> {
  const page = document.head.querySelector(INLINE_SCRIPT) ? ownText() : await fetchedText()
  const { outerHTML } = Object.assign(document.createElement('meta'), {
    name: HANDOUT_META,
    content: packList(list),
  })
  // The list follows the character set, which a browser looks for only near the start.
  return page?.replace(/<meta charset[^>]*>/, (charset) => `${charset}\n${outerHTML}`) ?? null
}
