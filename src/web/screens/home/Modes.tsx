import './modes.css'
import type { JSX } from 'preact'
import { dailyKey } from '../../../game/modes/set-boards.ts'
import { titles } from '../../i18n/titles.ts'
import { t } from '../../i18n/translate.ts'
import { go } from '../../router.ts'
import { records } from '../../storage/records.ts'
import { today } from '../../today.ts'

type Doorway = keyof typeof titles.emblems

/** Each mode as a tile with one brush character. */
export function Modes(): JSX.Element {
  const dailyWaits = !(dailyKey(today()) in records.value.clears)
  return (
    <nav class="modes" aria-label={t(['Modes', '模式', '模式'])}>
      {(Object.keys(titles.emblems) as Doorway[]).map((mode) => (
        <button
          key={mode}
          type="button"
          data-action={mode}
          data-waiting={(mode === 'daily' && dailyWaits) || undefined}
          onClick={() => go(mode)}
        >
          <span class="cell tile" aria-hidden="true">
            <i class="brush" data-character={t(titles.emblems[mode])} />
          </span>
          <span class="mode-name">{t(titles[mode])}</span>
        </button>
      ))}
    </nav>
  )
}
