import type { Modes } from '../game/mode.ts'
import { LianliankanError } from '../rules/error.ts'

/** An address of the game that leads to a mode: its page, or with a query one of its boards. */
export interface Link {
  readonly mode: string
  /** As it stands in the address, without the `?`. */
  readonly query: string
}

/** What follows `#/`, up to anything that a sentence or markup would put after an address. */
const ADDRESS = /#\/([\w/-]*)(?:\?([^\s<>[\]"`“”‘’…\u3000-\u303f\uff01-\uff65]*))?/g
/** A web address by itself, or any that names a screen. */
const OTHER_LINK = /^(?:https?|file):\/\/\S+$|(?:^|:\/\/[^\s#]{0,500})#\/[a-z]/i
const MOST_MESSAGE_LINES = 3

function tidyQuery(query: string): string {
  return (
    query
      .replaceAll('&amp;', '&')
      // Markdown's escapes.
      .replace(/\\([&=_*-])/g, '$1')
      // Chinese goes on after a link without a space.
      .replace(/([a-z\d])\p{sc=Han}.*/iu, '$1')
      .replace(/[.,;:!?)'*]{1,9}$/, '')
  )
}

/** Longer text, or text in columns, may be a word list that has an address among its words. */
function isMessage(text: string): boolean {
  return !text.includes('\t') && text.split(/[\r\n]+/, MOST_MESSAGE_LINES + 1).length <= MOST_MESSAGE_LINES
}

/** The link to a board anywhere in `text`, or to a mode's page in a short message. Any other link is refused. */
export function findLink(modes: Modes, text: string): Link | null {
  const plain = text.replace(/[\u00ad\u200b-\u200d\u2060]/g, '').trim()
  const links = [...plain.matchAll(ADDRESS)].map(
    ([, path = '', query = '']): Link => ({ mode: path.replace(/\/$/, ''), query: tidyQuery(query) }),
  )
  const toBoard = links.find(
    ({ mode, query }) => query && (modes.get(mode)?.readLink || modes.get(mode)?.hasLinks),
  )
  if (toBoard) return toBoard
  if (!isMessage(plain)) return null
  const toPage = links.find(({ mode }) => modes.has(mode))
  if (toPage) return { ...toPage, query: '' }
  if (!OTHER_LINK.test(plain)) return null
  throw new LianliankanError('empty-link', 'This link holds no board, challenge or word list.')
}
