import type { JSX } from 'preact'
import { language, t } from '../../i18n/translate.ts'
import { SCROLL_HEIGHT, SCROLL_WIDTH, stationOf } from '../../scenery/seasons/handscroll.ts'
import { records } from '../../storage/records.ts'
import { Icon } from '../../ui/Icon.tsx'
import { StarCount } from '../../ui/Stars.tsx'
import { isOpen, levelsOf, STARS_PER_BOARD, starsIn } from './progress.ts'
import { termName, text } from './text.ts'

interface StationProps {
  readonly term: number
  readonly chosen: boolean
  readonly today: boolean
  readonly onChoose: () => void
}

/** A solar term's signpost on the path. Its name is written in Chinese, with the English under it if need be. */
export function Station({ term, chosen, today, onChoose }: StationProps): JSX.Element {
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
