import './flourishes.css'
import type { GameState } from '../../../game/state.ts'
import { reducedMotion } from '../../appearance.ts'
import type { Point } from '../../board/layout.ts'
import { playOnce } from '../../board/motion.ts'
import type { Phrase } from '../../i18n/phrase.ts'
import { titles } from '../../i18n/titles.ts'
import { t } from '../../i18n/translate.ts'

/** Streaks that have a saying of their own. */
const SAYINGS: Readonly<Record<number, Phrase>> = titles.streaks
const SHORTEST_STREAK = 3
/** In pixels, on a phone held sideways, where the board reaches the top of the screen. */
const BANNER_HEIGHT = 40

function float(className: string, text: string, at: Point): HTMLElement {
  const element = Object.assign(document.createElement('div'), {
    className,
    textContent: text,
    ariaHidden: 'true',
  })
  Object.assign(element.style, { left: `${at.x}px`, top: `${at.y}px` })
  return document.body.appendChild(element)
}

function middleOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect()
  return { x: x + width / 2, y: y + height / 2 }
}

function flyBonus(seconds: number, from: Point, to: Point): void {
  const frames = [
    { transform: 'scale(0.6)', opacity: 0 },
    {
      transform: 'translateY(-0.6em) scale(1.15)',
      opacity: 1,
      offset: 0.25,
      easing: 'cubic-bezier(0.6, 0, 0.8, 0.6)',
    },
    { transform: `translate(${to.x - from.x}px, ${to.y - from.y}px) scale(0.7)`, opacity: 0.7 },
  ]
  playOnce(float('flourish bonus', `+${seconds}`, from), frames, { duration: 700 })
}

function showStreak(streak: number, at: Point): void {
  const saying = SAYINGS[streak]
  document.querySelector('.flourish.streak')?.remove()
  const banner = float(
    'flourish streak brush',
    saying ? `${t(saying)} ×${streak}` : t(titles.streak(streak)),
    at,
  )
  banner.classList.toggle('saying', saying !== undefined)
  const swell = reducedMotion.peek() ? 1 : 1.5
  const frames = [
    { transform: `scale(${swell})`, opacity: 0 },
    { transform: 'scale(1)', opacity: 1, offset: 0.12 },
    { opacity: 1, offset: 0.8 },
    { transform: 'scale(1)', opacity: 0 },
  ]
  playOnce(banner, frames, { duration: saying ? 1600 : 1100 })
}

/** Waits for the next paint: measuring any sooner would make the press lay the page out twice. */
function onceDrawn(element: Element, then: () => void): void {
  const observer = new IntersectionObserver(() => {
    observer.disconnect()
    if (element.isConnected) then()
  })
  observer.observe(element)
}

/** Rewards a match. `spot` is where its second tile lay, in pixels from the corner of `board`. */
export function flourish({ rules, streak }: GameState, board: Element, spot: Point): void {
  const clock = rules.clock?.bonusSeconds && !reducedMotion.peek() ? document.querySelector('.seconds') : null
  if (!clock && streak < SHORTEST_STREAK) return
  onceDrawn(board, () => {
    const { x, y } = board.getBoundingClientRect()
    const room = board.parentElement!.getBoundingClientRect()
    if (clock) flyBonus(rules.clock!.bonusSeconds, { x: x + spot.x, y: y + spot.y }, middleOf(clock))
    if (streak >= SHORTEST_STREAK) {
      showStreak(streak, { x: room.x + room.width / 2, y: Math.max(room.y, y, BANNER_HEIGHT) })
    }
  })
}
