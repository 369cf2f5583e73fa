import { createHash } from 'node:crypto'

/** Tiles are `data:` images drawn to a `blob:`, and the search worker starts from a `blob:`. */
const SITE_POLICY = [
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "worker-src 'self' blob:",
  "connect-src 'self'",
  "manifest-src 'self'",
]

/** A policy governs only what follows it, and the character set must stay near the start. */
function withPolicy(html: string, allowed: readonly string[]): string {
  const policy = ["default-src 'none'", ...allowed, "base-uri 'none'", "form-action 'none'"].join('; ')
  const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}" />`
  const secured = html.replace(/<meta charset[^>]*>/, (charset) => `${charset}\n    ${meta}`)
  if (secured === html) throw new Error('The page has no <meta charset> for its security policy to follow.')
  return secured
}

function hashesOf(html: string, wanted: 'script' | 'style'): string {
  // One pass over both kinds, because the script's own text may mention a <style>.
  return [...html.matchAll(/<(script|style)\b[^>]*>(.*?)<\/\1>/gs)]
    .filter(([, tag, text]) => tag === wanted && text !== '')
    .map(([, , text]) => text!.replace(/\r\n?/g, '\n'))
    .map((text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`)
    .join(' ')
}

/** Only the notice for browsers that cannot run the game is inline. */
export function secureSite(html: string): string {
  return withPolicy(html, [
    `script-src 'self' ${hashesOf(html, 'script')}`,
    `style-src 'self' ${hashesOf(html, 'style')}`,
    ...SITE_POLICY,
  ])
}

/** The single file may run its own scripts and styles, and may fetch nothing at all. */
export function securePage(html: string): string {
  return withPolicy(html, [
    `script-src ${hashesOf(html, 'script')}`,
    `style-src ${hashesOf(html, 'style')}`,
    'img-src data: blob:',
    'font-src data:',
    'worker-src blob:',
  ])
}
