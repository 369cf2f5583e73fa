const PREFIX = 'lianliankan.draft.'

/** For where the tab's own storage is blocked or too small. */
const inMemory = new Map<string, string>()

/** What has been typed for a list and not saved, so that Escape, Back or a reload loses nothing. */
export function readDraft(id: string): string | null {
  try {
    return inMemory.get(id) ?? sessionStorage.getItem(PREFIX + id)
  } catch {
    return null
  }
}

export function writeDraft(id: string, text: string | null): void {
  if (text === null) inMemory.delete(id)
  else inMemory.set(id, text)
  try {
    sessionStorage.removeItem(PREFIX + id)
    if (text !== null) sessionStorage.setItem(PREFIX + id, text)
  } catch {
    // It is still in memory.
  }
}
