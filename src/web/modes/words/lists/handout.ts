import { packList, type SharedList } from '../../../../formats/words/list-code.ts'
import { PHOTOS_META, packPhotos } from '../../../pictures/carry.ts'
import { HANDOUT_META } from '../names.ts'

/** The site keeps the single-file build beside its own index. */
const SINGLE_FILE = './lianliankan.html'

/** What the build puts in the head, as opposed to what a browser extension or an earlier export added. */
const BUILT = `meta:not([name=${HANDOUT_META}]):not([name=${PHOTOS_META}]), title, link[rel=icon], style[rel=stylesheet], [data-notice]`

/** The single-file build's text. Its scripts and styles are never touched, so their hashes stay valid. */
function ownText(): string {
  const outer = (parent: Element, selector: string): string =>
    [...parent.querySelectorAll(selector)].map(({ outerHTML }) => outerHTML).join('\n')
  const head = outer(document.head, BUILT)
  const game = outer(document.body, '[data-packed]')
  const body = `${outer(document.body, '#notice')}<div id="app"></div>\n${game}`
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
export async function handoutPage(list: SharedList): Promise<string | null> {
  const page = document.querySelector('[data-packed]') ? ownText() : await fetchedText()
  const { outerHTML } = Object.assign(document.createElement('meta'), {
    name: HANDOUT_META,
    content: packList(list),
  })
  const photos = await packPhotos(list)
  // The list follows the character set, which a browser looks for only near the start.
  return page?.replace(/<meta charset[^>]*>/, (charset) => `${charset}\n${outerHTML}${photos}`) ?? null
}
