// These run inside the page, so each stands alone, in language that the oldest engine knows.
import type { Point } from './driver.ts'

export interface Tile {
  readonly row: number
  readonly col: number
  readonly kind: string
  readonly hinted: boolean
  readonly width: number
  readonly height: number
  readonly inView: boolean
}

interface Spy {
  answers: number
  readonly errors: string[]
  readonly outputs: AnalyserNode[]
}

declare const spy: Spy

/** Notes errors, counts what workers answer, and listens to whatever is sent to the speakers. */
export function installSpy(): void {
  const seen: Spy = { answers: 0, errors: [], outputs: [] }
  const note = (...parts: unknown[]): void => void seen.errors.push(parts.join(' '))
  addEventListener('error', ({ message }) => note(message))
  addEventListener('unhandledrejection', ({ reason }) => note(reason))
  addEventListener('securitypolicyviolation', (event) => note(event.violatedDirective, event.blockedURI))
  console.error = note
  const { postMessage } = Worker.prototype
  Worker.prototype.postMessage = function (...args: never[]): void {
    this.addEventListener('message', () => seen.answers++, { once: true })
    Reflect.apply(postMessage, this, args)
  }
  const { connect } = AudioNode.prototype
  AudioNode.prototype.connect = function (...args: unknown[]): AudioNode {
    if (this.context instanceof AudioContext && args[0] === this.context.destination) {
      seen.outputs.push(Reflect.apply(connect, this, [this.context.createAnalyser()]))
    }
    return Reflect.apply(connect, this, args)
  }
  Object.assign(window, { spy: seen })
}

export function workerAnswers(): number {
  return spy.answers
}

export function isSounding(): boolean {
  return spy.outputs.some((output) => {
    const samples = new Float32Array(output.fftSize)
    output.getFloatTimeDomainData(samples)
    return samples.some((sample) => Math.abs(sample) > 0.001)
  })
}

/** The game gives a worker a few seconds to answer, which a busy test machine may overstay. */
export function stretchLongTimers(): void {
  const plain = window.setTimeout
  Object.assign(window, { setTimeout: (work: () => void, ms = 0) => plain(work, ms > 3000 ? ms * 100 : ms) })
}

export function store(entries: Readonly<Record<string, string>>): void {
  for (const [key, text] of Object.entries(entries)) localStorage.setItem(key, text)
}

/** Empty while all is well. The game's own crash dialog covers the time before the spy. */
export function trouble(): string {
  const crash = document.querySelector('[data-dialog="crash"]')
  const errors = typeof spy === 'undefined' ? [] : spy.errors
  return [...errors, ...(crash ? [`The crash dialog says: ${crash.textContent}`] : [])].join('\n')
}

export function isShown(selector: string): boolean {
  return [...document.querySelectorAll(selector)].some((element) => element.getClientRects().length > 0)
}

export function stat(name: string): number {
  return Number(document.querySelector(`[data-stat="${name}"]`)?.getAttribute('data-value') ?? Number.NaN)
}

export function tiles(): Tile[] {
  return [...document.querySelectorAll<HTMLElement>('[data-row][data-col][data-kind]')].map((tile) => {
    const { left, top, right, bottom, width, height } = tile.getBoundingClientRect()
    const { row, col, kind, hinted } = tile.dataset
    const inView = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight
    return {
      row: Number(row),
      col: Number(col),
      kind: kind!,
      hinted: hinted !== undefined,
      width,
      height,
      inView,
    }
  })
}

/** How many tiles are of one flat tone across their middle in this screenshot, a PNG in Base64. */
export async function blankTiles(screenshot: string): Promise<number> {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${screenshot}` })
  await image.decode()
  const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height })
  const context = canvas.getContext('2d', { willReadFrequently: true })!
  context.drawImage(image, 0, 0)
  return [...document.querySelectorAll('[data-row][data-col][data-kind]')].filter((tile) => {
    const { left, top, width, height } = tile.getBoundingClientRect()
    const { data } = context.getImageData(left + width / 5, top + height / 5, width * 0.6, height * 0.6)
    const blues = data.filter((_, index) => index % 4 === 2)
    return Math.max(...blues) - Math.min(...blues) < 40
  }).length
}

/** Where to press the first match that has stopped moving and is not covered. */
export function aimAt(selector: string): Point | null {
  // Lettering may move a button as it arrives, and tiles slide only once a matched pair has had its frame.
  if (document.fonts.status !== 'loaded' || document.querySelector('[role=grid] [data-tone="match"]'))
    return null
  const moving = document
    .getAnimations()
    .filter(
      (one) => one.playState === 'running' && one.effect!.getTiming().iterations !== Number.POSITIVE_INFINITY,
    )
    .map((one) => (one.effect as KeyframeEffect).target)
  for (const element of document.querySelectorAll(selector)) {
    if (element.matches(':disabled') || moving.some((target) => target?.contains(element))) continue
    for (const isScrolled of [false, true]) {
      if (isScrolled) element.scrollIntoView({ block: 'center', inline: 'nearest' })
      const { left, top, width, height } = element.getBoundingClientRect()
      const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)]
      if (element.contains(document.elementFromPoint(x, y))) return { x, y }
    }
  }
  return null
}

/** Brings animations that have an end to it, as their look is not what is being tested. */
export function finishAnimations(): void {
  for (const animation of document.getAnimations()) {
    const { endTime } = animation.effect!.getComputedTiming()
    if (animation.playState === 'running' && Number(endTime) < 5000) animation.finish()
  }
}

export function isLoaded(): boolean {
  return (
    document.fonts.status === 'loaded' &&
    !document.querySelector('[aria-busy]') &&
    [...document.images].every((one) => one.complete || one.loading === 'lazy')
  )
}

/** Whether the screen's own canvases reach from its left to its right. */
export function isPaintedAcross(): boolean {
  const boxes = [...document.querySelectorAll('main canvas')].map((one) => one.getBoundingClientRect())
  return [0.1, 0.5, 0.9].every((share) =>
    boxes.some(({ left, right }) => left <= share * innerWidth && share * innerWidth <= right),
  )
}

export function pressKey(key: string): void {
  document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }))
}

export function nextFrame(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
}

/** What is wrong with the look of any screen. */
export async function flaws(): Promise<string[]> {
  const found: string[] = []
  for (const box of [document.documentElement, ...document.querySelectorAll('main, dialog[open]')]) {
    const { left, right } = box.getBoundingClientRect()
    const scrolls = box === document.documentElement || /auto|scroll/.test(getComputedStyle(box).overflowX)
    const excess = Math.max(-left, right - innerWidth, scrolls ? box.scrollWidth - box.clientWidth : 0)
    if (excess > 1) found.push(`<${box.localName}> is ${Math.round(excess)} px too wide`)
  }
  // Firefox gives no natural size for an SVG that states none, so only decoding tells.
  const sizeless = [...document.images].filter((one) => one.src && one.complete && one.naturalWidth === 0)
  const decoded = await Promise.allSettled(sizeless.map((one) => one.decode()))
  const broken = sizeless.find((one, index) => one.isConnected && decoded[index]!.status === 'rejected')
  if (broken) found.push(`a broken image, ${broken.src.slice(0, 60)}`)
  return found
}

/** The size of the first photo in the preview, and the strongest colour at its top right. */
export async function previewedPhoto(): Promise<string> {
  const image = document.querySelector<HTMLImageElement>('.photo-cards img')!
  await image.decode()
  const pen = document.createElement('canvas').getContext('2d')!
  pen.drawImage(image, 0, 0, 10, 10)
  const [red, , blue] = pen.getImageData(8, 1, 1, 1).data
  return `${image.naturalWidth}x${image.naturalHeight} ${red! > blue! ? 'red' : 'blue'}`
}

/** No driver can work the system's file dialog, so this does what it would. */
export function chooseFile(name: string, bytes: readonly number[]): void {
  const transfer = new DataTransfer()
  transfer.items.add(new File([new Uint8Array(bytes)], name))
  const input = document.querySelector<HTMLInputElement>('input[type=file]')!
  input.files = transfer.files
  input.dispatchEvent(new Event('change', { bubbles: true }))
}
