import { signal } from '@preact/signals'

/** While a newer release is ready: what switches this page to it. */
export const acceptUpdate = signal<(() => void) | null>(null)
