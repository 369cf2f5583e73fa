import { batch, signal } from '@preact/signals'
import type { Line } from '../../game/line.ts'
import { pause, resume } from './session.ts'

/** What covers a paused board instead of the pause menu. */
export type Cover = 'no-hints' | 'lost' | 'advice' | 'help' | 'settings'

export const cover = signal<Cover | null>(null)

export interface Viewing {
  readonly purpose: 'review' | 'solution' | 'replay'
  readonly line: Line
}

/** A line of play shown in place of the board, which is paused or finished meanwhile. */
export const viewing = signal<Viewing | null>(null)

export function pauseFor(reason: Cover): void {
  batch(() => {
    pause()
    cover.value = reason
  })
}

export function uncover(): void {
  batch(() => {
    cover.value = null
    viewing.value = null
  })
}

export function playOn(): void {
  batch(() => {
    uncover()
    resume()
  })
}
