import { signal } from '@preact/signals'
import { listen, together } from '../../listen.ts'
import { go, route } from '../../router.ts'

/** What was dropped or pasted, until the Open page takes it. */
export const incoming = signal<File | string | null>(null)

/** While `isWelcome`, takes whatever is dropped or pasted on the page, except text aimed at a field. */
export function listenForTransfers(
  isWelcome: () => boolean,
  take: (input: File | string) => void,
): () => void {
  function receive(event: Event, data: DataTransfer | null): void {
    if (!data || !isWelcome()) return
    const text = data.getData('text/plain')
    const [file] = data.files
    // A spreadsheet copies a picture of its cells along with their text.
    const isText = text.trim() !== '' && (!file || file.type.startsWith('image/'))
    const isAimedAtField =
      event.target instanceof Element && event.target.matches('textarea, [type=text], [type=number]')
    if (isText ? isAimedAtField : !file) return
    event.preventDefault()
    take(isText ? text : file!)
  }
  return together(
    listen<DragEvent>(document, 'dragover', (event) => isWelcome() && event.preventDefault()),
    listen<DragEvent>(document, 'drop', (event) => receive(event, event.dataTransfer)),
    listen<ClipboardEvent>(document, 'paste', (event) => receive(event, event.clipboardData)),
  )
}

/** Hands whatever is dropped or pasted on the home screen or the Open page to that page. */
export function listenForIncoming(): () => void {
  return listenForTransfers(
    () => ['', 'open'].includes(route.peek().screen),
    (input) => {
      incoming.value = input
      if (route.peek().screen !== 'open' || route.peek().part) go('open')
    },
  )
}
