import type { JSX } from 'preact'
import { JOURNEY, journeyStage, TERMS } from '../../../content/journey/journey.ts'
import { Silhouette } from '../../board/Silhouette.tsx'
import { formatDuration, t } from '../../i18n/translate.ts'
import { continueSaved, start } from '../../play/runs.ts'
import { records } from '../../storage/records.ts'
import { Icon } from '../../ui/Icon.tsx'
import { Stars } from '../../ui/Stars.tsx'
import { Conditions } from './Conditions.tsx'
import { isOpen, levelsOf, STARS_PER_BOARD, starsIn } from './progress.ts'
import { termName, text } from './text.ts'

interface BoardButtonProps {
  readonly level: number
  /** It is the player's place on the Journey. */
  readonly next: boolean
  /** A game of it is saved, which the button takes up instead of starting afresh. */
  readonly saved: boolean
}

function BoardButton({ level, next, saved }: BoardButtonProps): JSX.Element {
  const { name, layout, parSeconds } = JOURNEY[level - 1]!
  const open = isOpen(records.value, level)
  return (
    <button
      type="button"
      class="button journey-board"
      data-level={level}
      aria-current={next ? 'step' : undefined}
      disabled={!open}
      onClick={() => (saved ? continueSaved('journey') : start(journeyStage(level)))}
    >
      <Silhouette board={layout} />
      <span>{t(name)}</span>
      <span class="journey-board-marks note">
        {open ? (
          <>
            <Stars earned={starsIn(records.value, [level])} of={STARS_PER_BOARD} />
            {formatDuration(parSeconds)}
          </>
        ) : (
          <>
            <Icon name="lock" />
            {t(text.locked)}
          </>
        )}
      </span>
      {next && <Icon name="play" />}
    </button>
  )
}

interface TermCardProps {
  readonly term: number
  readonly today: boolean
  readonly place: number
  readonly savedLevel: number | null
}

export function TermCard({ term, today, place, savedLevel }: TermCardProps): JSX.Element {
  const { dates, about } = TERMS[term]!
  const levels = levelsOf(term)
  return (
    <section class="card term-card">
      <header>
        <h2 class="brush">{t(termName(term))}</h2>
        <span class="note">{t(dates)}</span>
        {today && <span class="today-mark">{t(text.today)}</span>}
      </header>
      <p class="term-about">{t(about)}</p>
      <div class="term-boards">
        {levels.map((level) => (
          <BoardButton key={level} level={level} next={level === place} saved={level === savedLevel} />
        ))}
      </div>
      <footer>
        {levels.some((level) => isOpen(records.value, level)) ? (
          <Conditions />
        ) : (
          <p class="note">{t(text.unlocking)}</p>
        )}
      </footer>
    </section>
  )
}
