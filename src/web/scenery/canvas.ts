import { type Drawing, type Easel, type Palette, type Pen, seededChance } from './brush.ts'

type Box = readonly [left: number, top: number, right: number, bottom: number]

/** Painting stops this often to let input and frames through. */
const SLICE_MS = 10
/** While its frame is being resized the old picture is stretched; a new one is painted once it rests. */
const RESIZE_REST_MS = 250
/** Finer pictures than these would cost memory and show nothing more. */
const MOST_DENSITY = 2
const MOST_PIXELS = 4e6
const SWATCH = 192

function newPen(width: number, height: number, alpha: boolean = true): Pen {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  // Kept off the graphics card, where the work could not be timed and so not be sliced.
  return canvas.getContext('2d', { alpha, willReadFrequently: true })!
}

/** Frees the pixels now rather than at some later garbage collection. */
function discard(canvas: HTMLCanvasElement): void {
  canvas.remove()
  canvas.width = canvas.height = 0
}

/**
 * Draws what lies in `box` on a scrap of canvas, once, for `use` to lay down as often and as faintly as it likes.
 * Nothing is worked out if the box is out of sight. Each of the scrap's pixels covers `coarseness` real ones.
 */
export function onScrap(
  box: Box,
  drawing: Drawing,
  use: (scrap: (opacity: number) => Drawing) => Drawing,
  coarseness: number = 1,
): Drawing {
  return (easel: Easel) => {
    const under = easel.pen
    const { a, d, e, f } = under.getTransform()
    const [left, top] = [Math.max(0, Math.floor(box[0] * a + e)), Math.max(0, Math.floor(box[1] * d + f))]
    const width = Math.ceil((Math.min(under.canvas.width, box[2] * a + e) - left) / coarseness)
    const height = Math.ceil((Math.min(under.canvas.height, box[3] * d + f) - top) / coarseness)
    if (width < 1 || height < 1) return []
    const scrap = newPen(width, height)
    scrap.scale(1 / coarseness, 1 / coarseness)
    scrap.transform(a, 0, 0, d, e - left, f - top)
    easel.pen = scrap
    const lay = (opacity: number) => (): void => {
      under.save()
      under.transform(1 / a, 0, 0, 1 / d, -e / a, -f / d)
      under.globalAlpha = opacity
      // Pixel for pixel is many times quicker than smoothing, and only a coarse scrap needs that.
      under.imageSmoothingEnabled = coarseness > 1
      under.drawImage(scrap.canvas, left, top, width * coarseness, height * coarseness)
      under.restore()
    }
    const finish = (): void => {
      easel.pen = under
    }
    return [drawing, finish, use(lay), () => discard(scrap.canvas)]
  }
}

/** Broad washes have no detail to lose, so they are drawn small and enlarged. */
export function soft(box: Box, drawing: Drawing): Drawing {
  return onScrap(box, drawing, (scrap) => scrap(1), 8)
}

/** From here on, paint takes only where the scrap has some already, and in its place. */
export function within({ pen }: Easel): void {
  pen.globalCompositeOperation = 'source-in'
}

/** Laid over everything: blotches of bare paper where the wash took unevenly, and the paper's own tooth. */
export function paperGrain({ paper, fibre }: Palette): Drawing {
  return ({ pen }: Easel) => {
    const chance = seededChance(1)
    const size = Math.ceil(SWATCH * pen.getTransform().a)
    const swatch = newPen(size, size)
    const speckle = (across: number, down: number, colour: string, strength: number): void => {
      const specks = newPen(across, down)
      specks.fillStyle = colour
      specks.fillRect(0, 0, across, down)
      const image = specks.getImageData(0, 0, across, down)
      for (let at = 3; at < image.data.length; at += 4) image.data[at] = chance(-0.25, 1) * strength * 255
      specks.putImageData(image, 0, 0)
      swatch.setTransform(size / across, 0, 0, size / down, 0, 0)
      swatch.fillStyle = swatch.createPattern(specks.canvas, 'repeat')!
      swatch.fillRect(0, 0, across, down)
    }
    speckle(26, 17, paper, 0.11)
    speckle(60, 40, paper, 0.045)
    speckle(SWATCH, SWATCH, fibre, 0.055)
    pen.resetTransform()
    pen.globalAlpha = 1
    for (let y = 0; y < pen.canvas.height; y += size)
      for (let x = 0; x < pen.canvas.width; x += size) pen.drawImage(swatch.canvas, x, y)
  }
}

/** Takes the steps of a drawing in order, letting input and frames through, for as long as it is wanted. */
export async function paint(drawing: Drawing, pen: Pen, wanted: () => boolean): Promise<void> {
  const easel = { pen }
  const waiting = [drawing]
  // Unlike a timer, a message is not held back in a background tab.
  const { port1, port2 } = new MessageChannel()
  while (waiting.length > 0) {
    await new Promise((resume) => {
      port1.onmessage = resume
      port2.postMessage(null)
    })
    if (!wanted()) break
    const end = performance.now() + SLICE_MS
    do {
      for (let count = 0; count < 96 && waiting.length > 0; count++) {
        const next = waiting.pop()!
        const more = typeof next === 'function' ? next(easel) : next
        if (Array.isArray(more)) for (let at = more.length - 1; at >= 0; at--) waiting.push(more[at])
        else if (more) waiting.push(more)
      }
      // A browser only notes the strokes down. Reading a pixel makes it paint them now, within this slice.
      easel.pen.getImageData(0, 0, 1, 1)
    } while (waiting.length > 0 && performance.now() < end)
  }
  port1.close()
}

/** Pictures are painted one after another, so that the first is not kept waiting by the rest. */
let queue: Promise<unknown> = Promise.resolve()

/**
 * Keeps `frame` filled with an opaque picture, composed for its size in CSS pixels, until the returned function
 * is called. The canvas joins the page, with `marks` as its data attributes, only when it is whole.
 */
export function keepPainted(
  frame: HTMLElement,
  compose: (width: number, height: number) => Drawing,
  marks: Record<string, string> = {},
): () => void {
  let shown: { canvas: HTMLCanvasElement; size: string } | undefined
  let latest = 0
  let resting: number | undefined

  const repaint = async (turn: number): Promise<void> => {
    if (turn !== latest) return
    const { clientWidth: width, clientHeight: height } = frame
    const density = Math.min(devicePixelRatio, MOST_DENSITY, Math.sqrt(MOST_PIXELS / width / height))
    const size = `${width} ${height} ${density}`
    if (width * height === 0 || size === shown?.size) return
    const pen = newPen(Math.ceil(width * density), Math.ceil(height * density), false)
    const { canvas } = pen
    pen.scale(canvas.width / width, canvas.height / height)
    await paint(compose(width, height), pen, () => turn === latest)
    if (turn !== latest) return discard(canvas)
    if (shown) discard(shown.canvas)
    canvas.className = shown ? 'painting' : 'painting fresh'
    Object.assign(canvas.dataset, marks)
    // A browser that is short of memory may wipe a canvas.
    canvas.addEventListener('contextrestored', () => {
      shown = { canvas, size: 'wiped' }
      request()
    })
    frame.append(canvas)
    shown = { canvas, size }
  }
  const request = (): void => {
    const turn = ++latest
    // If there is no memory for a picture, bare paper is backdrop enough.
    queue = queue.then(() => repaint(turn)).catch(console.error)
  }
  const observer = new ResizeObserver(() => {
    clearTimeout(resting)
    if (shown) resting = window.setTimeout(request, RESIZE_REST_MS)
    else request()
  })
  observer.observe(frame)

  return () => {
    latest++
    clearTimeout(resting)
    observer.disconnect()
    if (shown) discard(shown.canvas)
  }
}
