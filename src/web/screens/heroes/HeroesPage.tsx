import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { classicHeroBoard, DIFFICULTIES } from '../../../game/modes/classic.ts'
import { common } from '../../i18n/common.ts'
import { titles } from '../../i18n/titles.ts'
import { t } from '../../i18n/translate.ts'
import { records } from '../../storage/records.ts'
import { settings } from '../../storage/settings.ts'
import { Choice } from '../../ui/Choice.tsx'
import { Page } from '../../ui/Page.tsx'
import { Seal } from '../../ui/Seal.tsx'
import { HeroTable } from './HeroTable.tsx'

export function HeroesPage(): JSX.Element {
  const difficulty = useSignal(settings.peek().difficulty)
  const heroes = records.value.heroes[classicHeroBoard(difficulty.value)] ?? []
  return (
    <Page title={titles.heroes}>
      <div class="stack" data-dialog="hero">
        <Choice
          bare
          label={common.difficulty}
          options={DIFFICULTIES}
          value={difficulty.value}
          show={(option) => t(common.difficulties[option])}
          onChange={(option) => {
            difficulty.value = option
          }}
        />
        {heroes.length > 0 ? (
          <HeroTable heroes={heroes} />
        ) : (
          <p class="no-heroes soft">
            <Seal character={titles.seals.first} />
            {t([
              'No names yet. The first place is yours to take.',
              '榜上无名，虚位以待。',
              '榜上無名，虛位以待。',
            ])}
          </p>
        )}
      </div>
    </Page>
  )
}
