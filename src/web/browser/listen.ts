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
