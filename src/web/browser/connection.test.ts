import { type Signal, signal } from '@preact/signals'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { recoverFromFailedImports } from './connection.ts'

let isReachable: boolean
let canReload: Signal<boolean>
let reload: () => void

beforeEach(() => {
  isReachable = true
  canReload = signal(true)
  reload = vi.fn()
  vi.useFakeTimers()
  vi.stubGlobal('window', new EventTarget())
  vi.stubGlobal('location', { pathname: '/', reload })
  vi.stubGlobal('fetch', async () => ({ ok: isReachable }))
  recoverFromFailedImports(
    () => canReload.value,
    () => {},
  )
})

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

const aWhile = () => vi.advanceTimersByTimeAsync(20_000)

function failImport() {
  const payload = new TypeError('Failed to fetch dynamically imported module')
  window.dispatchEvent(Object.assign(new Event('vite:preloadError'), { payload }))
  return aWhile()
}

function connect(isOn) {
  isReachable = isOn
  if (isOn) window.dispatchEvent(new Event('online'))
  return aWhile()
}

it('reloads once the site answers again, even if the browser never says so', async () => {
  await connect(false)
  await failImport()
  expect(reload).not.toHaveBeenCalled()
  isReachable = true
  await aWhile()
  expect(reload).toHaveBeenCalledOnce()
})

it('does not reload for a file that is missing from a site which answers', async () => {
  await failImport()
  expect(reload).not.toHaveBeenCalled()
})

it('does not reload for a break in which nothing failed', async () => {
  await connect(false)
  await connect(true)
  expect(reload).not.toHaveBeenCalled()
})

it('still reloads when a further import fails after the connection has returned', async () => {
  canReload.value = false
  await connect(false)
  await failImport()
  await connect(true)
  await failImport()
  expect(reload).not.toHaveBeenCalled()
  canReload.value = true
  await aWhile()
  expect(reload).toHaveBeenCalledOnce()
})

it('waits again if the connection has gone by the time that it may reload', async () => {
  canReload.value = false
  await connect(false)
  await failImport()
  await connect(true)
  await connect(false)
  canReload.value = true
  await aWhile()
  expect(reload).not.toHaveBeenCalled()
  await connect(true)
  expect(reload).toHaveBeenCalledOnce()
})
