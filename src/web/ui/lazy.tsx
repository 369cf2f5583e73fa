import { signal } from '@preact/signals'
import type { ComponentType, JSX } from 'preact'

/** A component whose code is fetched when first shown, which keeps it out of the way of the first board. */
export function lazy<P extends object>(
  load: () => Promise<ComponentType<P>>,
): (props: P) => JSX.Element | null {
  const loaded = signal<{ Component: ComponentType<P> } | { error: unknown } | null>(null)
  let requested = false
  function request(): void {
    requested = true
    load().then(
      (Component) => {
        loaded.value = { Component }
      },
      (error: unknown) => {
        loaded.value = { error }
      },
    )
  }
  return (props) => {
    if (!requested) request()
    const result = loaded.value
    if (result && 'error' in result) throw result.error
    return result && <result.Component {...props} />
  }
}
