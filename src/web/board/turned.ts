import { signal } from '@preact/signals'

/** Whether the board on screen is turned. Spoken places and arrows follow the screen, as the arrow keys do. */
export const boardIsTurned = signal(false)
