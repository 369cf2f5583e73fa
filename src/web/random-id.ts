/** Short enough to read out as a seed, and long enough never to repeat. */
export function randomId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36).slice(-5)).join('')
}
