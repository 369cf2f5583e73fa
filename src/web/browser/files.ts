import { HEAD_BYTES, megabytesAllowed } from '../../formats/backup/mark.ts'
import { MEGABYTE } from '../../formats/file-size.ts'

/** Reads one byte past the limit at most: enough for the reader to refuse a huge file without loading it. */
export async function bytesOf(file: Blob): Promise<Uint8Array> {
  const first = async (count: number): Promise<Uint8Array> =>
    new Uint8Array(await file.slice(0, count).arrayBuffer())
  return first(megabytesAllowed(await first(HEAD_BYTES)) * MEGABYTE + 1)
}

/** Long enough for a browser that first asks where to save. */
const DOWNLOAD_MS = 60_000

export function downloadBlob(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob)
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS)
}

/** Has the browser save a text as a UTF-8 file. */
export function download(name: string, text: string, type = 'text/plain'): void {
  downloadBlob(name, new Blob([text], { type: `${type};charset=utf-8` }))
}

/** Apps whose own browsers drop a download without a word. QQ Browser, unlike QQ, has no `QQ/` and can save. */
const IN_APP =
  /MicroMessenger|\bQQ\/|DingTalk|Weibo|AlipayClient|Lark\/|aweme|BytedanceWebview|xhsdiscover|\bLine\/|FBA[NV]|Instagram/i

export function isInAppBrowser(userAgent: string): boolean {
  return IN_APP.test(userAgent)
}
