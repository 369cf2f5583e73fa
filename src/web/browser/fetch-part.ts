const sheets = new Map<string, Promise<unknown>>()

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
