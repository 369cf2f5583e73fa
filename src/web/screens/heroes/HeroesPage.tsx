import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { ARCADE_BOARDS, ARCADE_SIZES, arcadeHeroBoard } from '../../../game/modes/arcade.ts'
import { classicHeroBoard, DIFFICULTIES } from '../../../game/modes/classic.ts'
import { common } from '../../i18n/common.ts'
import type { Phrase } from '../../i18n/phrase.ts'
import { titles } from '../../i18n/titles.ts'
import { t } from '../../i18n/translate.ts'
import { sizeName } from '../../play/stage-name.ts'
import { records } from '../../storage/records.ts'
import { settings } from '../../storage/settings.ts'
import { Choice } from '../../ui/Choice.tsx'
import { Page } from '../../ui/Page.tsx'
import { Seal } from '../../ui/Seal.tsx'
import { HeroTable } from './HeroTable.tsx'
import { OriginalHeroes } from './OriginalHeroes.tsx'

const BOARDS = new Map<string, Phrase>([
  ...DIFFICULTIES.map(
    (difficulty) => [classicHeroBoard(difficulty), common.difficulties[difficulty]] as const,
  ),
  ...ARCADE_SIZES.map((size) => [arcadeHeroBoard(size), sizeName(ARCADE_BOARDS[size])] as const),
])

export function HeroesPage(): JSX.Element {
  const board = useSignal(classicHeroBoard(settings.peek().difficulty))
  const heroes = records.value.heroes[board.value] ?? []
  const choice = (label: Phrase, options: readonly string[]): JSX.Element => (
    <Choice
      label={label}
      options={options}
      value={board.value}
      show={(option) => t(BOARDS.get(option)!)}
      onChange={(option) => {
        board.value = option
      }}
    />
  )
  return (
    <Page title={titles.heroes}>
      <div class="stack" data-dialog="hero">
        <OriginalHeroes heroes={records.value.originals} />
        {choice(titles.classic, DIFFICULTIES.map(classicHeroBoard))}
        {choice(titles.arcade, ARCADE_SIZES.map(arcadeHeroBoard))}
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
