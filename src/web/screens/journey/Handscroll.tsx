import './handscroll.css'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { TERMS } from '../../../content/journey/journey.ts'
import { reducedMotion } from '../../appearance.ts'
import { titles } from '../../i18n/titles.ts'
import { t } from '../../i18n/translate.ts'
import { times } from '../../scenery/brush.ts'
import {
  pathAt,
  SCROLL_HEIGHT,
  SCROLL_WIDTH,
  stationOf,
  TERMS_PER_SHEET,
} from '../../scenery/seasons/scroll-plan.ts'
import { Seal } from '../../ui/Seal.tsx'
import { rollByMouse } from './drag.ts'
import { Sheet } from './Sheet.tsx'
import { Station } from './Station.tsx'
import { text } from './text.ts'

interface HandscrollProps {
  readonly chosen: number
  /** The term up to which the path is marked as walked. */
  readonly reached: number
  readonly today: number
  readonly onChoose: (term: number) => void
}

const STRIDE = 20

function footsteps(term: number): string {
  return `M${times(stationOf(term)[0] / STRIDE + 1, (step) => `${step * STRIDE} ${pathAt(step * STRIDE).toFixed(1)}`)}`
}

/** The year as one long painting. Its stations are radio buttons, so the arrow keys walk along it. */
export function Handscroll({ chosen, reached, today, onChoose }: HandscrollProps): JSX.Element {
  const pane = useRef<HTMLDivElement>(null)
  const opened = useRef(false)

  useLayoutEffect(() => rollByMouse(pane.current!), [])
  useLayoutEffect(() => {
    const view = pane.current!.getBoundingClientRect()
    const station = pane.current!.querySelectorAll('.station')[chosen]!.getBoundingClientRect()
    pane.current!.scrollBy({
      left: station.x + station.width / 2 - view.x - view.width / 2,
      behavior: opened.current && !reducedMotion.peek() ? 'smooth' : 'instant',
    })
    opened.current = true
  }, [chosen])

  return (
    <div class="handscroll">
      <div ref={pane} class="handscroll-pane" role="radiogroup" aria-label={t(text.terms)}>
        <div class="handscroll-silk">
          <div class="handscroll-leaf">
            <Seal character={titles.emblems.journey} />
          </div>
          <div class="handscroll-painting">
            {times(TERMS.length / TERMS_PER_SHEET, (index) => (
              <Sheet key={index} index={index} />
            ))}
            <svg class="footsteps" viewBox={`0 0 ${SCROLL_WIDTH} ${SCROLL_HEIGHT}`} aria-hidden="true">
              <path d={footsteps(reached)} />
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
    </div>
  )
}
