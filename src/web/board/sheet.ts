import type { Point } from './layout.ts'

/*
 * A browser builds a whole document for each SVG image, and draws its curves again wherever it is shown. So a
 * board's pictures are drawn once, together, to one bitmap, and each tile shows its own part of that.
 */

/** Mirrored in tile.css. */
const SIDE = 7
const SVG_URL = 'data:image/svg+xml,'
/** While a window is resized or a board pinched, the old bitmap is stretched. */
const REST_MS = 200

/** The `background-position` of the picture at this index. */
export function positionInSheet(index: number): string {
  const share = (step: number): string => `${(100 * step) / (SIDE - 1)}%`
  return `${share(index % SIDE)} ${share(Math.floor(index / SIDE))}`
}

/** `face` is a tile's front in device pixels, of which the picture fills all but a margin. */
function sheetUrl(pictures: readonly string[], face: Point): string {
  const [left, top] = [0.1, 0.07].map((ems) => (ems * Math.min(face.x, face.y)) / 0.92) as [number, number]
  const parts = pictures.map((picture, index) => {
    const [x, y] = [(index % SIDE) * face.x + left, Math.floor(index / SIDE) * face.y + top]
    return picture
      .slice(SVG_URL.length)
      .replace(/ id='|url\(%23|href='%23/g, `$&p${index}`)
      .replace('<svg', `<svg x='${x}' y='${y}' width='${face.x - 2 * left}' height='${face.y - 2 * top}'`)
  })
  const size = `width='${SIDE * face.x}' height='${SIDE * face.y}'`
  return `${SVG_URL}<svg xmlns='http://www.w3.org/2000/svg' ${size}>${parts.join('')}</svg>`
}

/** `null` in a browser that scrambles what is read from a canvas, to foil fingerprinting. */
async function toBitmap(svgUrl: string): Promise<Blob | null> {
  const image = new Image()
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: svgUrl }))
  const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height })
  const pen = canvas.getContext('2d', { willReadFrequently: true })!
  pen.drawImage(image, 0, 0)
  const isTrue = pen.getImageData(0, 0, 1, 1).data[3]! < 8
  // Not `toBlob`, which waits until the page is idle.
  const png = isTrue ? atob(canvas.toDataURL().split(',')[1]!) : ''
  canvas.width = 0
  const bytes = new Uint8Array(png.length)
  for (let at = 0; at < png.length; at++) bytes[at] = png.charCodeAt(at)
  return png ? new Blob([bytes], { type: 'image/png' }) : null
}

/** The last one drawn, which the next board of a game will want again. */
let kept: { readonly key: string; readonly blob: Promise<Blob> } | undefined

function sheetOf(pictures: readonly string[], face: Point): Promise<Blob> {
  const key = sheetUrl(pictures, face)
  const asCurves = (): Blob =>
    new Blob([decodeURIComponent(key.slice(SVG_URL.length))], { type: 'image/svg+xml' })
  if (kept?.key !== key) kept = { key, blob: toBitmap(key).then((bitmap) => bitmap ?? asCurves(), asCurves) }
  return kept.blob
}

/** Keeps the sheet of a board element, which is busy while it has none of the right pictures. */
export class Sheet {
  readonly #board: HTMLElement
  #pictures: readonly string[] = []
  #size = ''
  #url = ''
  #turn = 0
  #resting: number | undefined

  constructor(board: HTMLElement) {
    this.#board = board
  }

  /** `face` is in CSS pixels. */
  show(pictures: readonly string[], face: Point): void {
    // At a fractional density no bitmap can lie pixel on pixel, and a finer one looks sharper.
    const density = Math.ceil(devicePixelRatio)
    const size = { x: face.x * density, y: face.y * density }
    const isNew = pictures !== this.#pictures
    if (!isNew && this.#size === `${size.x} ${size.y}`) return
    this.#pictures = pictures
    this.#size = `${size.x} ${size.y}`
    clearTimeout(this.#resting)
    if (isNew) this.close()
    if (pictures.length === 0) return
    if (isNew) {
      this.#board.setAttribute('aria-busy', 'true')
      void this.#draw(size)
    } else this.#resting = window.setTimeout(() => this.#draw(size), REST_MS)
  }

  close(): void {
    this.#turn++
    clearTimeout(this.#resting)
    this.#use('')
  }

  async #draw(face: Point): Promise<void> {
    const turn = ++this.#turn
    const url = URL.createObjectURL(await sheetOf(this.#pictures, face))
    // Loaded before it takes the old one's place, or the tiles would blink.
    await new Promise((done) => Object.assign(new Image(), { onload: done, onerror: done, src: url }))
    if (turn === this.#turn) this.#use(url)
    else URL.revokeObjectURL(url)
  }

  #use(url: string): void {
    URL.revokeObjectURL(this.#url)
    this.#url = url
    this.#board.style.setProperty('--sheet', url && `url(${url})`)
    this.#board.removeAttribute('aria-busy')
  }
}
