const PREFIX = 'lianliankan.draft.'

/** For where the tab's own storage is blocked or too small. */
const inMemory = new Map<string, string>()

/** Where a form was left, so that Escape, Back or a reload loses nothing. Each tab has its own. */
export function readKept(key: string): string | null {
  try {
    return inMemory.get(key) ?? sessionStorage.getItem(PREFIX + key)
  } catch {
    return null
  }
}

/** False if it would not outlive a reload. */
export function keep(key: string, text: string | null): boolean {
  inMemory.delete(key)
  try {
    sessionStorage.removeItem(PREFIX + key)
    if (text !== null) sessionStorage.setItem(PREFIX + key, text)
    return true
  } catch {
    if (text !== null) inMemory.set(key, text)
    return text === null
  }
}
