/** Lets input and frames through. Unlike a timer, a message is not held back in a background tab. */
function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = resolve
    port2.postMessage(null)
  })
}

/** The address of the SVG image that `pieces` make up, gathered without holding up the page. */
export async function pictureOf(pieces: Iterable<string>): Promise<string> {
  let url = 'data:image/svg+xml,'
  for (const piece of pieces) {
    url += piece.replaceAll('#', '%23')
    await nextTask()
  }
  return url
}
