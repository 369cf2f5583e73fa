import type { Records } from '../../game/records.ts'
import { type Board, EMPTY, numberTiles, STONE } from '../../rules/board.ts'
import { TILE_COLOURS } from '../board/face.ts'
import type { FaceOf } from '../board/tiles.ts'
import { titles } from '../i18n/titles.ts'
import { formatDate, language, t } from '../i18n/translate.ts'
import type { Figure } from '../ui/results.tsx'
import { type Carving, LEAF_PAPER, printOf, SEAL_RED } from './carving.ts'
import { wrap } from './wrap.ts'

/** What a picture of a result shows. */
export interface Card {
  /** A painting by its slug, a seal, a scroll's paintings, or a board as it was dealt. */
  readonly art: { readonly painting: string } | { readonly seal: Carving } | Scroll | Tiles
  /** Over the art: where it was won. */
  readonly heading: string
  /** Under the art. A painting has its own name and line. */
  readonly title?: string
  readonly line?: string
  /** Four at most. */
  readonly figures?: readonly Figure[]
  /** Milliseconds since 1970. */
  readonly date: number
}

interface Scroll {
  /** The level of the Journey that unrolls it. */
  readonly scroll: number
  /** They say which of its paintings have been won. */
  readonly records: Records
}

interface Tiles {
  readonly board: Board
  readonly faceOf: FaceOf
}

type Pen = CanvasRenderingContext2D

const WIDTH = 900
const HEIGHT = 1200
const MIDDLE = WIDTH / 2
/** The silk round the paper. */
const MOUNT = 46
const TEXT_WIDTH = 700
const SCROLL_WIDTH = 750
const ART_TOP = 150
/** The rule over the date and the game's name. */
const FOOT = 1050
const INK = '#2a2620'
const INK_SOFT = '#5e5647'
const GILT = '#c9a862'

async function imageOf(src: string): Promise<HTMLImageElement> {
  const image = new Image()
  // Firefox draws no SVG that lacks a size, as tiles do.
  const sized = src.replace(/^[^<]*<svg(?![^>]* width=)/, "$& width='200' height='200'")
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: sized }))
  return image
}

function fontOf(size: number, kind: 'text' | 'brush' | 'inscription'): string {
  return `${size}px ${getComputedStyle(document.documentElement).getPropertyValue(`--font-${kind}`)}`
}

function write(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  font: string,
  ink: string,
  most = TEXT_WIDTH,
): void {
  pen.font = font
  pen.fillStyle = ink
  pen.fillText(text, x, y, most)
}

/** Brocade like the album's cover, and a sheet of paper on it. */
function drawMount(pen: Pen): void {
  pen.fillStyle = '#24465a'
  pen.fillRect(0, 0, WIDTH, HEIGHT)
  pen.strokeStyle = `${GILT}40`
  pen.lineWidth = 1.5
  for (let y = 0; y <= HEIGHT; y += 30)
    for (let x = 0; x <= WIDTH; x += 30) {
      pen.beginPath()
      pen.arc(x, y, 21, 0, 2 * Math.PI)
      pen.stroke()
    }
  const inset = (by: number) => [by, by, WIDTH - 2 * by, HEIGHT - 2 * by] as const
  pen.fillStyle = GILT
  pen.fillRect(...inset(MOUNT - 4))
  pen.fillStyle = LEAF_PAPER
  pen.fillRect(...inset(MOUNT))
  pen.strokeStyle = GILT
  pen.strokeRect(...inset(MOUNT + 14))
  pen.fillStyle = GILT
  pen.fillRect(MIDDLE - TEXT_WIDTH / 2, FOOT, TEXT_WIDTH, 1.5)
}

/** Old browsers have no `roundRect`, but a thick line has round corners. */
function slab(pen: Pen, colour: string, x: number, y: number, side: number, radius: number): void {
  const box = [x - side / 2 + radius, y - side / 2 + radius, side - 2 * radius, side - 2 * radius] as const
  pen.fillStyle = pen.strokeStyle = colour
  pen.lineJoin = 'round'
  pen.lineWidth = 2 * radius
  pen.strokeRect(...box)
  pen.fillRect(...box)
}

async function drawTiles(pen: Pen, { board, faceOf }: Tiles, height: number): Promise<void> {
  const { rows, cols, cells } = board
  const tiles = numberTiles(board)
  const faces = cells.map((cell, place) => (cell > EMPTY ? faceOf(cell, tiles[place]!) : null))
  const sources = new Set(faces.flatMap((face) => face?.src ?? []))
  const images = new Map(
    await Promise.all([...sources].map(async (src) => [src, await imageOf(src)] as const)),
  )
  const cell = Math.min(TEXT_WIDTH / cols, height / rows / 1.08, 150)
  faces.forEach((face, place) => {
    const x = MIDDLE + ((place % cols) - (cols - 1) / 2) * cell
    const y = ART_TOP + height / 2 + (Math.floor(place / cols) - (rows - 1) / 2) * cell * 1.08
    if (cells[place] === STONE) slab(pen, '#9aa39c', x, y, cell * 0.86, cell * 0.36)
    if (!face) return
    slab(pen, TILE_COLOURS.back, x, y + cell * 0.08, cell * 0.95, cell * 0.13)
    slab(pen, TILE_COLOURS.edge, x, y, cell * 0.95, cell * 0.13)
    slab(pen, TILE_COLOURS.face, x, y, cell * 0.92, cell * 0.12)
    const image = face.src && images.get(face.src)
    const side = cell * 0.78
    if (image) pen.drawImage(image, x - side / 2, y - side / 2, side, side)
    else
      write(pen, face.name, x, y, fontOf(cell / Math.min(4, 1.4 + face.name.length / 2), 'text'), INK, side)
  })
}

async function drawSquare(pen: Pen, src: string, x: number, y: number, side: number): Promise<void> {
  pen.drawImage(await imageOf(src), x - side / 2, y - side / 2, side, side)
}

/** In rows, a little wider than tall all told. A short last row is centred. */
async function drawPaintings(pen: Pen, sources: readonly string[], height: number): Promise<void> {
  const cols = Math.min(sources.length, Math.ceil(Math.sqrt(sources.length * 1.3)))
  const rows = Math.ceil(sources.length / cols)
  const cell = Math.min(SCROLL_WIDTH / cols, height / rows)
  for (const [index, src] of sources.entries()) {
    const row = Math.floor(index / cols)
    const inRow = Math.min(cols, sources.length - row * cols)
    const x = MIDDLE + ((index % cols) - (inRow - 1) / 2) * cell
    await drawSquare(pen, src, x, ART_TOP + height / 2 + (row - (rows - 1) / 2) * cell, cell * 0.96)
  }
}

/** The card's words, and the way to draw its art in the height that they leave. */
async function partsOf({
  art,
  title,
  line,
}: Card): Promise<{ title: string; line: string; draw(pen: Pen, height: number): Promise<void> }> {
  const words = { title: title ?? '', line: line ?? '' }
  if ('board' in art) return { ...words, draw: (pen, height) => drawTiles(pen, art, height) }
  if ('seal' in art)
    return {
      ...words,
      draw: (pen, height) => drawSquare(pen, printOf(art.seal), MIDDLE, ART_TOP + height / 2, height * 0.72),
    }
  const [{ PAINTINGS }, { collectorsSeal, hasPainting, subjectsOnScroll }] = await Promise.all([
    import('virtual:paintings'),
    import('./paintings.ts'),
  ])
  if ('scroll' in art) {
    const won = subjectsOnScroll(art.scroll).filter((subject) => hasPainting(art.records, subject))
    const sources = won.map(({ slug }) => PAINTINGS[slug]!.src)
    return { ...words, draw: (pen, height) => drawPaintings(pen, sources, height) }
  }
  const painting = PAINTINGS[art.painting]!
  return {
    title: title ?? t(painting.name),
    line: line ?? t(painting.line),
    async draw(pen, height) {
      await drawSquare(pen, painting.src, MIDDLE, ART_TOP + height / 2, height)
      await drawSquare(pen, printOf(collectorsSeal(art.painting)), WIDTH - 125, ART_TOP + height - 40, 64)
    },
  }
}

const LINE_HEIGHT = 46
const TITLE_HEIGHT = 96
const FIGURES_HEIGHT = 124

function drawFigures(pen: Pen, figures: readonly Figure[], top: number): void {
  const width = Math.min(230, TEXT_WIDTH / figures.length)
  figures.forEach(([label, value], index) => {
    const x = MIDDLE + (index - (figures.length - 1) / 2) * width
    write(pen, String(value), x, top + 50, `600 ${fontOf(50, 'text')}`, SEAL_RED, width - 16)
    write(pen, t(label), x, top + 98, fontOf(24, 'text'), INK_SOFT, width - 16)
  })
}

/** The card as a PNG. */
export async function drawCard(card: Card): Promise<Blob> {
  const { heading, figures = [], date } = card
  const { title, line, draw } = await partsOf(card)
  // A canvas does not wait for a font. Without it, the next one in the list will do.
  await document.fonts.load(fontOf(50, 'brush'), t(titles.game) + title).catch(() => {})
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT })
  const pen = canvas.getContext('2d')!
  pen.textAlign = 'center'
  pen.textBaseline = 'middle'
  pen.font = fontOf(30, 'text')
  const lines = wrap(line, TEXT_WIDTH, (text) => pen.measureText(text).width)
  const figuresTop = FOOT - 28 - (figures.length > 0 ? FIGURES_HEIGHT : 0)
  const linesTop = figuresTop - lines.length * LINE_HEIGHT
  const titleTop = linesTop - (title ? TITLE_HEIGHT : 0)

  drawMount(pen)
  write(pen, heading, MIDDLE, 112, fontOf(28, 'text'), INK_SOFT)
  await draw(pen, Math.min(TEXT_WIDTH, titleTop - ART_TOP - 10))
  write(pen, title, MIDDLE, titleTop + 42, fontOf(62, 'inscription'), INK)
  lines.forEach((text, index) => {
    write(pen, text, MIDDLE, linesTop + (index + 0.5) * LINE_HEIGHT, fontOf(30, 'text'), INK_SOFT)
  })
  drawFigures(pen, figures, figuresTop)
  pen.textAlign = 'left'
  write(pen, formatDate(date, { dateStyle: 'long' }), 100, FOOT + 46, fontOf(26, 'text'), INK_SOFT)
  pen.textAlign = 'right'
  write(pen, t(titles.game), WIDTH - 100, FOOT + 46, fontOf(54, 'brush'), INK)
  if (language.value === 'en') write(pen, 'Lianliankan', WIDTH - 280, FOOT + 48, fontOf(26, 'text'), INK_SOFT)

  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve))
  // Safari holds a canvas's memory long after the last use of it.
  canvas.width = 0
  if (!png) throw new Error('The browser made no picture of the canvas.')
  return png
}
