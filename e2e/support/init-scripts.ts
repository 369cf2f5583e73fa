// These run inside the page, before the game does, so each stands alone.

/** Makes chance repeatable. The stream runs on across reloads, so that no two games share an id. */
export function seedCrypto(seed: number): void {
  crypto.getRandomValues = <T extends ArrayBufferView | null>(array: T): T => {
    let state = Number(sessionStorage.getItem('random-state') ?? seed)
    const bytes = new Uint8Array(array!.buffer, array!.byteOffset, array!.byteLength)
    for (const index of bytes.keys()) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0
      bytes[index] = state >>> 24
    }
    sessionStorage.setItem('random-state', String(state))
    return array
  }
}

/** Fills storage on the first load only: after a reload the game must find what it wrote itself. */
export function fillStorageOnce(entries: Readonly<Record<string, string>>): void {
  if (location.protocol === 'about:' || sessionStorage.getItem('storage-filled')) return
  sessionStorage.setItem('storage-filled', 'yes')
  for (const [key, text] of Object.entries(entries)) localStorage.setItem(key, text)
}
