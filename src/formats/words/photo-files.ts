import { MAX_SIDE_LENGTH } from '../../game/word-list.ts'

const EXTENSION = /\.(?:jpe?g|jfif|png|gif|webp|avif|bmp|hei[cf]|tiff?|svg|dng)$/i

/** Whether a file is meant as a picture, whether or not it can be read as one. */
export function isMeantAsPicture({ name, type }: { readonly name: string; readonly type: string }): boolean {
  return type.startsWith('image/') || EXTENSION.test(name)
}

/** Enough of a file for `pictureKind`. */
export const PICTURE_HEAD_BYTES = 32

/** By its first bytes, since chats and phones give files the wrong endings. Few browsers can decode `heic`. */
export function pictureKind(head: Uint8Array): 'common' | 'heic' | null {
  const start = String.fromCharCode(...head.subarray(0, PICTURE_HEAD_BYTES))
  if (/^(?:\xff\xd8\xff|\x89PNG|GIF8|RIFF.{4}WEBP|BM.{4}\0{4}|.{4}ftyp.*avi[fs])/s.test(start))
    return 'common'
  return /^.{4}ftyp(?:he[iv][cmsx]|m[is]f1)/s.test(start) ? 'heic' : null
}

/** One line of plain text, of a side's length. */
export function tidyWord(typed: string): string {
  const plain = typed.normalize().replace(/[\p{Cc}\ufffc\s]+/gu, ' ')
  return [...plain.trim()].slice(0, MAX_SIDE_LENGTH).join('').trim()
}

const COPY = /(?:\s*[(（]\d+[)）]|(?:\s+-)?\s+(?:copy|副本|拷贝|拷貝|複製)(?: \d+)?)+$/i
/** A number that only puts files in order. That of "3. Oktober" or "7 days" belongs to the word. */
const ORDER = /^(?:0\d+[\s._、-]*|\d{1,3}\s*[_、]\s*|\d{1,3}[\s.-]+(?=\p{sc=Han}))(?=\p{L})/u

/** What cameras, chats and screenshots call their files. */
const MADE_UP = [
  /^\P{L}*$/u,
  /^(?:img|images?|download|untitled|unnamed|fullsizerender|未命名|下载|下載)\P{L}*$/iu,
  /^(?:photo|picture|pic|scan|dsc[fn]?|图片|圖片|图像|照片|相片|影像)[\s_-]*\d/i,
  /^(?:screen ?shot|屏幕截图|截屏|截图|螢幕擷取畫面|截圖)\P{L}/iu,
  /\d{4}[-_.]\d\d[-_.]\d\d|\d{6}|^[a-z_]{1,8}[_-]?e?\d{4}/i,
  /^(?=.*\d)[\da-f_-]{12,}$/i,
]

/** The word that a photo is named after, or nothing if nobody named it. */
export function wordOfFile(fileName: string): string {
  const stem = fileName.replace(EXTENSION, '').replace(EXTENSION, '').replace(COPY, '').trim()
  if (MADE_UP.some((pattern) => pattern.test(stem))) return ''
  return tidyWord(stem.replace(ORDER, '').replaceAll('_', ' '))
}
