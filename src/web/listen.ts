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
