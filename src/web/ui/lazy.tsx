import { signal } from '@preact/signals'
import type { ComponentType, JSX } from 'preact'
import { useContext, useLayoutEffect, useState } from 'preact/hooks'
import { isFetchFailure, missingParts } from '../browser/connection.ts'
import { LackingContext, useCount, Waiting } from './waiting.ts'

/** A connection that has dropped may leave a request hanging rather than fail it. */
const OVERDUE_MS = 8000

/** How many parts are on their way. */
export const partsLoading = signal(0)

function Missing(): null {
  useCount(missingParts)
  useCount(useContext(LackingContext))
  return null
}

/**
 * A component whose code is fetched when first shown, which keeps it out of the way of the first board.
 * If the code does not come the player is told, unless the screen is usable without it: `optional`.
 * A dialog waits a while even for such a part and then leaves it out, as coming late it would move the buttons.
 */
function lazy<P extends object>(
  load: () => Promise<ComponentType<P>>,
  { optional = false } = {},
): (props: P) => JSX.Element | null {
  const loaded = signal<{ Component: ComponentType<P> } | { error: unknown } | 'missing' | null>(null)
  let requested = false
  async function request(): Promise<void> {
    requested = true
    loaded.value = null
    partsLoading.value++
    const overdue = setTimeout(() => {
      loaded.value = 'missing'
    }, OVERDUE_MS)
    try {
      loaded.value = { Component: await load() }
    } catch (error) {
      loaded.value = isFetchFailure(error) ? 'missing' : { error }
      // Some browsers will try again the next time that it is shown.
      requested = false
    }
    clearTimeout(overdue)
    partsLoading.value--
  }
  return (props) => {
    useLayoutEffect(() => {
      if (!requested) void request()
    }, [])
    const isInDialog = useContext(LackingContext) !== null
    const [isLeftOut, setLeftOut] = useState(false)
    const result = loaded.value
    if (isLeftOut) return null
    if (!result && optional) return isInDialog ? <Waiting onGiveUp={() => setLeftOut(true)} /> : null
    if (!result) return <Waiting />
    if (result === 'missing') return optional ? null : <Missing />
    if ('error' in result) throw result.error
    return <result.Component {...props} />
  }
}

/** Gives the components of a module that is fetched when the first of them is shown. */
export function lazyFrom<Module>(load: () => Promise<Module>) {
  return <Name extends keyof Module>(name: Name, options?: { optional: boolean }): Module[Name] =>
    lazy(async () => (await load())[name] as ComponentType, options) as Module[Name]
}
