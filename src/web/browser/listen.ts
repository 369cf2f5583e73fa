/** Adds a listener and returns what removes it. */
export function listen<E extends Event>(
  target: EventTarget,
  type: string,
  handler: (event: E) => void,
  options?: AddEventListenerOptions,
): () => void {
  target.addEventListener(type, handler as EventListener, options)
  return () => target.removeEventListener(type, handler as EventListener, options)
}

/** One teardown that runs several. */
export function together(...teardowns: readonly (() => void)[]): () => void {
  return () => {
    for (const teardown of teardowns) teardown()
  }
}

/** A hidden page paints nothing, so the wait has a limit. */
const LONGEST_FRAME_MS = 100

let waiting: (() => void)[] = []

/** Puts off work until the next frame has been painted, so that it adds nothing to the wait for that frame. */
export function afterPaint(work: () => void): void {
  if (waiting.push(work) > 1) return
  const run = (): void => {
    const due = waiting
    waiting = []
    observer.disconnect()
    clearTimeout(timer)
    together(...due)()
  }
  // An observer reports just after a paint, where a frame callback would come just before.
  const observer = new IntersectionObserver(run)
  const timer = setTimeout(run, LONGEST_FRAME_MS)
  observer.observe(document.documentElement)
}

/** A text or the first file, and all the files. */
export type Transfer = readonly [input: File | string, files: readonly File[]]

/** While `isWelcome`, takes whatever is dropped or pasted on the page, except text aimed at a field. */
export function listenForTransfers(
  isWelcome: () => boolean,
  take: (...transfer: Transfer) => void,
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
    take(isText ? text : file!, isText ? [] : [...data.files])
  }
  return together(
    listen<DragEvent>(document, 'dragover', (event) => isWelcome() && event.preventDefault()),
    listen<DragEvent>(document, 'drop', (event) => receive(event, event.dataTransfer)),
    listen<ClipboardEvent>(document, 'paste', (event) => receive(event, event.clipboardData)),
  )
}
