const MOST_SHOWN = 80

/** Enough of a cell or a row to know it by: a refused one may be megabytes long. */
export function excerpt(text: string): string {
  if (text.length <= MOST_SHOWN) return text
  return `${text.slice(0, MOST_SHOWN).replace(/\p{Surrogate}$/u, '')}…`
}
