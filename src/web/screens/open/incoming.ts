import { signal } from '@preact/signals'
import { listen, together } from '../../listen.ts'
import { go, route } from '../../router.ts'

/** What was dropped or pasted, until the Open page takes it. */
export const incoming = signal<File | string | null>(null)

function isWelcome(): boolean {
  return ['', 'open'].includes(route.peek().screen)
}

function receive(event: Event, data: DataTransfer | null): void {
  if (!data || !isWelcome()) return
  const text = data.getData('text/plain')
  const [file] = data.files
  // A spreadsheet copies a picture of its cells along with their text.
  const isText = text.trim() !== '' && (!file || file.type.startsWith('image/'))
  if (isText ? event.target instanceof HTMLTextAreaElement : !file) return
  event.preventDefault()
  incoming.value = isText ? text : file!
  if (route.peek().screen !== 'open' || route.peek().part) go('open')
}

/** Hands whatever is dropped or pasted on the home screen or the Open page to that page. */
export function listenForIncoming(): () => void {
  return together(
    listen<DragEvent>(document, 'dragover', (event) => isWelcome() && event.preventDefault()),
    listen<DragEvent>(document, 'drop', (event) => receive(event, event.dataTransfer)),
    listen<ClipboardEvent>(document, 'paste', (event) => receive(event, event.clipboardData)),
  )
}
