/** Characters as wide as they are tall: Chinese, kana, full-width forms, emoji. A line may break at any of them. */
const WIDE = /[\u2e80-\u{10ffff}]/gu

/** A generous width in ems, so that a fit made with it holds in any system font. */
function emsOf(text: string): number {
  const narrow = text.replace(WIDE, '')
  const wide = [...text].length - narrow.length
  const broad = narrow.replace(/[^A-Zmw@%×+=<>&]/g, '').length
  const thin = narrow.replace(/[^ijlftr.,:;'!|() īíǐì]/g, '').length
  return wide + narrow.length * 0.62 + broad * 0.3 - thin * 0.22
}

/** The width of the longest stretch that should stay on one line. */
export function longestWordEms(text: string): number {
  const characters = [...text].length
  if (characters <= 4 || (characters <= 5 && /\d/.test(text))) return Math.max(1, emsOf(text))
  return Math.max(1, ...text.replace(WIDE, ' ').replaceAll('-', '- ').split(/\s+/).map(emsOf))
}

/** The side of a square tile that holds the text, in ems. Many short lines waste less of it than a few do. */
export function squareEms(text: string): number {
  const ems = emsOf(text)
  return Math.sqrt(ems) / (ems > 30 ? 0.68 : 0.58)
}
