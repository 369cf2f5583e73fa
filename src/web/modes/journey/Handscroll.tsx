import './handscroll.css'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { isOpen, levelsOf, STARS_PER_BOARD, starsIn } from '../../../modes/journey/progress.ts'
import { TERMS } from '../../../modes/journey/terms.ts'
import { listen, together } from '../../browser/listen.ts'
import { isDark, reducedMotion } from '../../browser/system.ts'
import { titles } from '../../i18n/titles.ts'
import { language, t } from '../../i18n/translate.ts'
import { useStore } from '../../play/games.ts'
import { times } from '../../scenery/brush.ts'
import { keepPainted } from '../../scenery/canvas.ts'
import {
  pathAt,
  SCROLL_HEIGHT,
  SCROLL_WIDTH,
  scrollSheet,
  stationOf,
  TERM_WIDTH,
  TERMS_PER_SHEET,
} from '../../scenery/seasons/handscroll.ts'
import { Button } from '../../ui/Button.tsx'
import { Seal } from '../../ui/cards.tsx'
import { Icon } from '../../ui/Icon.tsx'
import { StarCount } from '../../ui/results.tsx'
import { lettering, termName } from './names.ts'
import { text } from './text.ts'

/** A press that moves less than this is a click. */
const SLACK_PX = 6
const LINE_PX = 32

/** Lets a mouse drag `pane` sideways, and an upright wheel roll it. Fingers scroll it as they do anything. */
function rollByMouse(pane: HTMLElement): () => void {
  let grip: { readonly x: number; readonly left: number } | null = null
  return together(
    listen<PointerEvent>(pane, 'pointerdown', ({ pointerType, button, clientX }) => {
      grip = pointerType === 'mouse' && button === 0 ? { x: clientX, left: pane.scrollLeft } : null
    }),
    listen<PointerEvent>(pane, 'pointermove', ({ buttons, clientX, pointerId }) => {
      if (buttons !== 1) grip = null
      if (!grip) return
      // The capture also keeps the release from clicking a station.
      if (Math.abs(clientX - grip.x) > SLACK_PX) pane.setPointerCapture(pointerId)
      if (pane.hasPointerCapture(pointerId)) pane.scrollLeft = grip.left + grip.x - clientX
    }),
    listen<WheelEvent>(pane, 'wheel', (event) => {
      if (event.ctrlKey || Math.abs(event.deltaX) >= Math.abs(event.deltaY)) return
      const before = pane.scrollLeft
      pane.scrollLeft += event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PX)
      if (pane.scrollLeft !== before) event.preventDefault()
    }),
  )
}

interface StationProps {
  readonly term: number
  readonly chosen: boolean
  readonly today: boolean
  readonly onChoose: () => void
}

/** A solar term's signpost on the path. Its name is written in Chinese, with the English under it if need be. */
function Station({ term, chosen, today, onChoose }: StationProps): JSX.Element {
  const { records } = useStore()
  const [x, y] = stationOf(term)
  const levels = levelsOf(term)
  const open = levels.some((level) => isOpen(records.value, level))
  const name = termName(term)
  const english = language.value === 'en'
  return (
    <label
      class="station"
      data-open={open || undefined}
      style={{ left: `${(x / SCROLL_WIDTH) * 100}%`, top: `${(y / SCROLL_HEIGHT) * 100}%` }}
    >
      <input type="radio" name="term" checked={chosen} onChange={onChoose} />
      <span class="station-post">
        <span class="station-slip brush" aria-hidden="true" data-name={english ? name[1] : t(name)} />
      </span>
      <span class="station-tag">
        <span class={english ? 'station-name' : 'unseen'}>{t(name)}</span>
        {open ? (
          <StarCount earned={starsIn(records.value, levels)} of={levels.length * STARS_PER_BOARD} />
        ) : (
          <>
            <Icon name="lock" />
            <span class="unseen">{t(text.locked)}</span>
          </>
        )}
        {today && <span class="today-mark">{t(text.today)}</span>}
      </span>
    </label>
  )
}

interface HandscrollProps {
  readonly chosen: number
  /** The term up to which the path is marked as walked. */
  readonly reached: number
  readonly today: number
  readonly onChoose: (term: number) => void
}

const STRIDE = 20
/** The strip of the painting that the path and the traveller keep within. */
const [BAND_TOP, BAND_HEIGHT] = [410, 135]

function footsteps(term: number): string {
  return `M${times(stationOf(term)[0] / STRIDE + 1, (step) => `${step * STRIDE} ${pathAt(step * STRIDE).toFixed(1)}`)}`
}

/** The player: a walker in a straw hat and a red robe, with a staff. */
function Traveller({ x }: { readonly x: number }): JSX.Element {
  return (
    <g class="traveller" transform={`translate(${x} ${pathAt(x)})`}>
      <path d="M-15-44L2-57L17-42Q0-40-15-44ZM-3-43H7Q7-35 2-35T-3-43ZM19-52H21L16 2H14ZM-7-8H-3L-7 2H-11ZM3-8H7L11 2H6Z" />
      <path d="M-3-37H5Q9-31 17-30L16-23Q11-22 8-25L11-7Q-2-3-14-9Q-8-20-3-37Z" />
    </g>
  )
}

/** One stretch of the painting. It holds a picture only while it is near the window. */
function Sheet({ index }: { readonly index: number }): JSX.Element {
  const ref = useRef<HTMLDivElement>(null)
  const dark = isDark.value

  useLayoutEffect(() => {
    const sheet = ref.current!
    let release: (() => void) | undefined
    const approach = new IntersectionObserver(
      (entries) => {
        release?.()
        if (entries.pop()!.isIntersecting)
          release = keepPainted(sheet, (_, tall) => scrollSheet(index, tall, dark))
      },
      { root: sheet.closest('.handscroll-pane'), rootMargin: '0px 50%' },
    )
    approach.observe(sheet)
    return () => {
      approach.disconnect()
      release?.()
    }
  }, [index, dark])

  return <div ref={ref} class="handscroll-sheet" />
}

/** Tells the styles how tall the painting is. In fives, a sheet is whole pixels wide and needs no rescaling. */
function measure(pane: HTMLElement): void {
  pane.style.setProperty('--tall', `${Math.round((pane.clientHeight * 0.92) / 5) * 5}px`)
}

function rollToChosen(pane: HTMLElement, behavior: ScrollBehavior): void {
  const view = pane.getBoundingClientRect()
  const station = pane.querySelector(':checked')!.getBoundingClientRect()
  pane.scrollBy({ left: station.x + station.width / 2 - view.x - view.width / 2, behavior })
}

/** A new height, as when a phone is turned, moves every station. */
function followHeight(pane: HTMLElement): () => void {
  const observer = new ResizeObserver(() => {
    const length = pane.scrollWidth
    measure(pane)
    if (pane.scrollWidth !== length) rollToChosen(pane, 'instant')
  })
  observer.observe(pane)
  return () => observer.disconnect()
}

/** The year as one long painting. Its stations are radio buttons, so the arrow keys walk along it. */
export function Handscroll({ chosen, reached, today, onChoose }: HandscrollProps): JSX.Element {
  const pane = useRef<HTMLDivElement>(null)
  const opened = useRef(false)
  const step = (by: number): void => onChoose((chosen + by + TERMS.length) % TERMS.length)

  useLayoutEffect(() => followHeight(pane.current!), [])
  useLayoutEffect(() => rollByMouse(pane.current!), [])
  useLayoutEffect(() => {
    // A longer note may just have taken some of the scroll's height, which moves every station.
    measure(pane.current!)
    rollToChosen(pane.current!, opened.current && !reducedMotion.peek() ? 'smooth' : 'instant')
    opened.current = true
  }, [chosen])

  return (
    <div class="handscroll">
      <div ref={pane} class="handscroll-pane" role="radiogroup" aria-label={t(text.terms)}>
        <div class="handscroll-silk">
          <div class="handscroll-leaf">
            <Seal character={lettering.emblem} />
          </div>
          <div
            class="handscroll-painting"
            style={{ '--sheet-shape': (TERMS_PER_SHEET * TERM_WIDTH) / SCROLL_HEIGHT }}
          >
            {times(TERMS.length / TERMS_PER_SHEET, (index) => (
              <Sheet key={index} index={index} />
            ))}
            <svg
              class="footsteps"
              viewBox={`0 ${BAND_TOP} ${SCROLL_WIDTH} ${BAND_HEIGHT}`}
              style={{ top: `${(BAND_TOP / SCROLL_HEIGHT) * 100}%` }}
              aria-hidden="true"
            >
              <path d={footsteps(reached)} />
              <Traveller x={stationOf(reached)[0] - 66} />
            </svg>
            {times(TERMS.length, (term) => (
              <Station
                key={term}
                term={term}
                chosen={term === chosen}
                today={term === today}
                onChoose={() => onChoose(term)}
              />
            ))}
          </div>
          <div class="handscroll-leaf">
            <Seal character={titles.seals.end} />
          </div>
        </div>
      </div>
      <Button look="round" icon="back" label={text.earlier} action="earlier" onClick={() => step(-1)} />
      <Button look="round" icon="next" label={text.later} action="later" onClick={() => step(1)} />
    </div>
  )
}
