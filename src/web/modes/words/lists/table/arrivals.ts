import { useLayoutEffect } from 'preact/hooks'
import { listen, listenForTransfers, together } from '../../../../browser/listen.ts'

export type Arrival = File | string

/** A spreadsheet ends even a single cell with a line break. */
export function isSeveralCells(text: string): boolean {
  return /[\t\r\n]/.test(text.trim())
}

/** Takes what is pasted or dropped on the page, and rows even when they are aimed at a one-line field. */
export function useArrivals(take: (arrival: Arrival, files: readonly File[]) => void): void {
  function takeRows(event: Event, data: DataTransfer | null): void {
    const text = data?.getData('text/plain') ?? ''
    if (event.defaultPrevented || !(event.target instanceof HTMLInputElement) || !isSeveralCells(text)) return
    event.preventDefault()
    take(text, [])
  }
  useLayoutEffect(() =>
    together(
      listenForTransfers(() => true, take),
      listen<ClipboardEvent>(document, 'paste', (event) => takeRows(event, event.clipboardData)),
      listen<DragEvent>(document, 'drop', (event) => takeRows(event, event.dataTransfer)),
    ),
  )
}
