import './flourishes.css'
import type { Phrase } from '../../formats/phrase.ts'
import type { GameState } from '../../game/state.ts'
import type { Place } from '../../rules/board.ts'
import { streakRank } from '../audio/streaks.ts'
import type { Point } from '../board/layout.ts'
import { playOnce, put } from '../board/motion.ts'
import type { BoardView } from '../board/view.ts'
import { reducedMotion } from '../browser/system.ts'
import { t } from '../i18n/translate.ts'
import { lettering } from './names.ts'

/** Streaks that have a saying of their own. */
const SAYINGS: Readonly<Record<number, Phrase>> = lettering.streaks

function label(className: string, textContent: string): HTMLElement {
  const element = Object.assign(document.createElement('div'), { className, textContent })
  element.setAttribute('aria-hidden', 'true')
  return element
}

function middleOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect()
  return { x: x + width / 2, y: y + height / 2 }
}

function flyBonus(status: Element, seconds: number, from: Point, to: Point): void {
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
  playOnce(put(status, label('flourish bonus', `+${seconds}`), from), frames, { duration: 480 })
}

/** It is still while it is read, so that a long streak does not keep the browser drawing. */
function showStreak(status: Element, streak: number): void {
  const saying = SAYINGS[streak]
  const earlier = status.querySelector('.streak')
  const banner = label(
    'flourish streak brush',
    saying ? `${t(saying)} ×${streak}` : t(lettering.streak(streak)),
  )
  banner.classList.toggle('saying', saying !== undefined)
  banner.dataset.rank = String(streakRank(streak))
  earlier?.remove()
  status.append(banner)
  if (!reducedMotion.peek())
    banner.animate({ transform: [earlier ? 'scale(1.08)' : 'scaleX(0.3)', 'none'] }, { duration: 140 })
  // A timer, since the browser would work at every frame of an animation's delay.
  setTimeout(() => playOnce(banner, [{ opacity: 1 }, { opacity: 0 }], { duration: 100 }), saying ? 1400 : 900)
}

/** Gives the board's line and petals the look of this streak. It adds nothing to draw: they only change their dress. */
export function dressStreak({ effects }: BoardView, streak: number): void {
  const rank = streakRank(streak)
  if (rank > 0) effects.dataset.rank = String(rank)
  else delete effects.dataset.rank
}

/** Rewards a match whose second tile lay at `place`. */
export function flourish({ rules, streak }: GameState, board: BoardView, place: Place): void {
  // Within the status line they go when the play screen does.
  const status = board.element.isConnected && board.element.closest('.play')?.querySelector('.status')
  if (!status) return
  dressStreak(board, streak)
  if (streakRank(streak) > 0) showStreak(status, streak)
  const bonus = reducedMotion.peek() ? 0 : rules.clock?.bonusSeconds
  if (!bonus) return
  const [{ x, y }, spot] = [board.effects.getBoundingClientRect(), board.centre(place)]
  flyBonus(status, bonus, { x: x + spot.x, y: y + spot.y }, middleOf(status.querySelector('.seconds')!))
}
