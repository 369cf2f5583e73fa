import { MEGABYTE } from '../../formats/decode-text.ts'
import { isPhotoUrl, MAX_PHOTO_FILE_MEGABYTES, MAX_PHOTO_MEGAPIXELS } from '../../formats/photos.ts'
import { PICTURE_HEAD_BYTES, pictureKind } from '../../formats/words/photo-files.ts'
import { afterPaint } from '../browser/listen.ts'

export type Refusal = 'no-picture' | 'heic' | 'damaged' | 'too-large' | 'no-canvas'

export type Shrunk = { readonly url: string } | { readonly refusal: Refusal }

/** The longer side in pixels: enough for a card that a class reads. The smaller are for what will not compress. */
const SIDES = [560, 400, 280, 160]
const QUALITY = 0.8

type Drawable = ImageBitmap | HTMLImageElement | HTMLCanvasElement

function penOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  return canvas.getContext('2d', { willReadFrequently: true })!
}

/** False in a browser that scrambles what is read from a canvas, to foil fingerprinting. */
function canReadCanvas(): boolean {
  const pen = penOf(4, 4)
  pen.fillRect(0, 0, 4, 4)
  return pen.getImageData(0, 0, 4, 4).data.every((value, at) => (at % 4 === 3 ? value > 247 : value < 8))
}

/** A JPEG segment whose only tag says "a quarter turn clockwise". In base64, so that the page stays a text file. */
const TURNED = '/+EAIkV4aWYAAE1NACoAAAAIAAEBEgADAAAAAQAGAAAAAAAA'

/** Every browser turns an `<img>` upright, but not every one a bitmap, so this one is tried. */
async function turnsBitmaps(): Promise<boolean> {
  const jpeg = atob(penOf(2, 1).canvas.toDataURL('image/jpeg').split(',')[1]!)
  const bytes = Uint8Array.from(jpeg.slice(0, 2) + atob(TURNED) + jpeg.slice(2), (byte) => byte.charCodeAt(0))
  return (await createImageBitmap(new Blob([bytes], { type: 'image/jpeg' }))).height === 2
}

/** A bitmap is decoded off the page's thread, which an `<img>` may not be. */
async function decoded(file: Blob, image: HTMLImageElement): Promise<Drawable> {
  try {
    if (await turnsBitmaps()) return await createImageBitmap(file)
  } catch {
    // The image has loaded, and will do.
  }
  return image
}

function release(picture: Drawable): void {
  if (picture instanceof HTMLCanvasElement) picture.width = 0
  else if ('close' in picture) picture.close()
}

/** By halves, since some browsers skip pixels in one long step. It gives up the picture that it is handed. */
async function scaled(picture: Drawable, side: number): Promise<CanvasRenderingContext2D> {
  const longer = Math.max(picture.width, picture.height)
  const next = [4 * side, 2 * side].find((step) => step * 1.2 < longer) ?? Math.min(side, longer)
  const scale = (length: number): number => Math.max(1, Math.round((length * next) / longer))
  const pen = penOf(scale(picture.width), scale(picture.height))
  pen.drawImage(picture, 0, 0, pen.canvas.width, pen.canvas.height)
  release(picture)
  await new Promise<void>(afterPaint)
  return next > side ? scaled(pen.canvas, side) : pen
}

/** JPEG would turn what is clear to black. A browser that cannot write WebP gives PNG. */
function encoded(pen: CanvasRenderingContext2D): string {
  const { data } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height)
  let isOpaque = true
  for (let alpha = 3; isOpaque && alpha < data.length; alpha += 4) isOpaque = data[alpha]! > 247
  return pen.canvas.toDataURL(isOpaque ? 'image/jpeg' : 'image/webp', QUALITY)
}

async function shrinkLoaded(file: Blob, image: HTMLImageElement): Promise<Shrunk> {
  if (image.width * image.height > MAX_PHOTO_MEGAPIXELS * 1e6) return { refusal: 'too-large' }
  let picture = await decoded(file, image)
  for (const side of SIDES) {
    const pen = await scaled(picture, side)
    const url = encoded(pen)
    picture = pen.canvas
    if (isPhotoUrl(url)) {
      release(picture)
      return { url }
    }
  }
  return { refusal: 'damaged' }
}

/** A photo made small and upright. Only its pixels are kept, and nothing of where or when it was taken. */
export async function shrink(file: Blob): Promise<Shrunk> {
  const src = URL.createObjectURL(file)
  let kind: ReturnType<typeof pictureKind> = null
  try {
    kind = pictureKind(new Uint8Array(await file.slice(0, PICTURE_HEAD_BYTES).arrayBuffer()))
    if (!kind) return { refusal: 'no-picture' }
    if (file.size > MAX_PHOTO_FILE_MEGABYTES * MEGABYTE) return { refusal: 'too-large' }
    if (!canReadCanvas()) return { refusal: 'no-canvas' }
    const image = new Image()
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src }))
    return await shrinkLoaded(file, image)
  } catch {
    return { refusal: kind === 'heic' ? 'heic' : 'damaged' }
  } finally {
    URL.revokeObjectURL(src)
  }
}
