import { MODES } from '../../../modes/modes.ts'
import { openDevice } from '../store.ts'
import type { Backend, Copy } from '../texts.ts'

/** One browser's storage, in memory. Each `tab` hears of the others' writes when `deliver` is called. */
export function fakeBrowser() {
  const local = new Map<string, string>()
  const database = new Map<string, Copy>()
  const faults = { local: false, database: false }
  const listeners = new Set<(news?: [string, Copy]) => void>()
  const broadcasts: [string, Copy][] = []
  const unless = (part: keyof typeof faults): void => {
    if (faults[part]) throw new Error(`No ${part} storage.`)
  }
  const backend: Backend = {
    local: {
      getItem: (key) => local.get(key) ?? null,
      setItem(key, text) {
        unless('local')
        local.set(key, text)
      },
      removeItem: (key) => void local.delete(key),
    },
    async readDatabase() {
      unless('database')
      return [...database]
    },
    async writeDatabase(key, copy) {
      unless('database')
      database.set(key, copy)
    },
    broadcast: (key, copy) => void broadcasts.push([key, copy]),
    listen: (listener) => void listeners.add(listener),
    idle: async () => {},
  }
  async function deliver(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve))
    for (const news of [...broadcasts.splice(0), undefined]) for (const listener of listeners) listener(news)
  }
  return {
    local,
    database,
    faults,
    deliver,
    tab: async (id = '', modes = MODES) => (await openDevice(backend, modes)).storeOf({ id, isFirst: !id }),
  }
}
