import { computed, signal } from '@preact/signals'

/** Tiles narrower than this are hard for a finger to hit, so such a board can be zoomed. */
const CRAMPED_WIDTH = 38
const COMFORTABLE_WIDTH = 48
const WIDEST = 80

/** A tile's width in pixels when the whole board is in view. */
export const fittedWidth = signal(Number.POSITIVE_INFINITY)

export const wantedWidth = signal(0)

export const canZoom = computed(() => fittedWidth.value < CRAMPED_WIDTH)

export const isZoomed = computed(() => canZoom.value && wantedWidth.value > fittedWidth.value)

export function zoomTo(width: number): void {
  wantedWidth.value = width > fittedWidth.peek() + 1 ? Math.min(WIDEST, Math.round(width)) : 0
}

export function toggleZoom(): void {
  zoomTo(isZoomed.peek() ? 0 : COMFORTABLE_WIDTH)
}
