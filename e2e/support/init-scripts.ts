// These run inside the page, before the game does, so each stands alone.

/** The functions that tsx has compiled name their inner functions through this, so it goes first. */
export const TSX_NAMES = 'globalThis.__name = (value) => value'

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

export function fillStorage(entries: Readonly<Record<string, string>>): void {
  if (location.protocol === 'about:') return
  for (const [key, text] of Object.entries(entries)) localStorage.setItem(key, text)
}

/** `data-stepping-back` on the root says that the browser has yet to answer a `history.go`. */
export function noteStepsBack(): void {
  const note = (isStepping: boolean): boolean =>
    document.documentElement.toggleAttribute('data-stepping-back', isStepping)
  const { go } = History.prototype
  History.prototype.go = function (steps): void {
    note(true)
    go.call(this, steps)
  }
  addEventListener('popstate', () => note(false))
}

/** Replaces workers by ones that fail in the given way. `data-worker-asked` on the root says that one was tried. */
export function breakWorkers(fault: 'throws' | 'reports an error' | 'never answers'): void {
  class BrokenWorker extends EventTarget {
    onerror: ((event: Event) => void) | null = null

    constructor() {
      super()
      document.documentElement.dataset.workerAsked = ''
      if (fault === 'throws') throw new Error('Workers are not allowed here.')
    }

    postMessage(): void {
      if (fault === 'reports an error') this.onerror?.(new ErrorEvent('error'))
    }

    terminate(): void {}
  }
  Object.assign(window, { Worker: BrokenWorker })
}

/** Keeps what workers answer in `workerAnswers`, since the page quietly does their work if they fail. */
export function overhearWorkers(): void {
  const workerAnswers: string[] = []
  class Overheard extends Worker {
    constructor(address: string) {
      super(address)
      this.addEventListener('message', ({ data }) => workerAnswers.push(JSON.stringify(data)))
    }
  }
  Object.assign(window, { Worker: Overheard, workerAnswers })
}

/** Makes the database, workers and pictures answer late, which shows up a test that does not wait for them. */
export function answerLate(ms: number): void {
  // Taken before the controlled clock replaces it.
  const later = window.setTimeout.bind(window)
  const { open } = IDBFactory.prototype
  IDBFactory.prototype.open = function (...given): IDBOpenDBRequest {
    const request = open.apply(this, given)
    return Object.defineProperty(request, 'onsuccess', {
      set: (listener) => request.addEventListener('success', (event) => later(listener, ms, event)),
    })
  }
  const { postMessage } = Worker.prototype
  Worker.prototype.postMessage = function (...given: unknown[]): void {
    later(() => Reflect.apply(postMessage, this, given), ms)
  }
  const { decode } = HTMLImageElement.prototype
  HTMLImageElement.prototype.decode = function (): Promise<void> {
    return decode.call(this).then(() => new Promise((resolve) => later(resolve, ms)))
  }
}
