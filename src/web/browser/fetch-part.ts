/** Parts name the index's stylesheet too. Linked again, it would override every sheet that had come in between. */
const sheets = new Map<string, Promise<unknown>>(
  Array.from(document.querySelectorAll<HTMLLinkElement>('link[rel=stylesheet]'), ({ href }) => [
    href,
    Promise.resolve(),
  ]),
)

function addStyles(href: string): Promise<unknown> {
  const sheet =
    sheets.get(href) ??
    new Promise((onload, reject) => {
      const link = document.createElement('link')
      const onerror = (): void => {
        // So that the next screen to need it tries again.
        sheets.delete(href)
        link.remove()
        reject(new Error(`Unable to preload CSS for ${href}`))
      }
      document.head.append(Object.assign(link, { rel: 'stylesheet', href, onload, onerror }))
    })
  sheets.set(href, sheet)
  return sheet
}

/**
 * The site's build passes every dynamic import through this, with its stylesheets as addresses relative to `base`.
 * A failure is also announced on the window, for `connection.ts`.
 */
export async function fetchPart<Module>(
  load: () => Promise<Module>,
  styles: readonly string[] = [],
  base?: string,
): Promise<Module> {
  try {
    await Promise.all(styles.map((file) => addStyles(new URL(file, base).href)))
    return await load()
  } catch (error) {
    dispatchEvent(Object.assign(new Event('vite:preloadError'), { payload: error }))
    throw error
  }
}
