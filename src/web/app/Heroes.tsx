import '../play/heroes.css'
import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import type { OriginalHero } from '../../game/records.ts'
import { common } from '../i18n/common.ts'
import { titles } from '../i18n/titles.ts'
import { t } from '../i18n/translate.ts'
import { useGames } from '../play/games.ts'
import { HeroTable } from '../play/heroes.tsx'
import { Page, Seal } from '../ui/cards.tsx'
import { Choice } from '../ui/fields.tsx'

/** They have no score, difficulty or size to rank them by, so they stand apart, with every board. */
export function OriginalHeroes({ heroes }: { readonly heroes: readonly OriginalHero[] }): JSX.Element | null {
  if (heroes.length === 0) return null
  return (
    <ul class="original-heroes">
      {heroes.map(({ name, level }) => (
        <li key={`${level} ${name}`}>
          <span class="note">{t(['Windows original', '原版纪录', '原版紀錄'])}</span>
          <bdi>{name || t(common.anonymous)}</bdi>
          <span>{t(common.levelN(level))}</span>
        </li>
      ))}
    </ul>
  )
}

export function HeroesPage(): JSX.Element {
  const { views, store } = useGames()
  const { records } = store
  const groups = [...views.values()].flatMap(({ lettering, heroBoards }) =>
    heroBoards ? { ...heroBoards, title: lettering.title } : [],
  )
  const board = useSignal(groups.find(({ usual }) => usual)!.usual!(store))
  const heroes = records.value.heroes[board.value] ?? []
  return (
    <Page title={titles.heroes}>
      <div class="stack" data-dialog="hero">
        <OriginalHeroes heroes={records.value.originals} />
        {groups.map(({ title, all }) => (
          <Choice
            key={title}
            label={title}
            options={all.map(([key]) => key)}
            value={board.value}
            show={(key) => t(new Map(all).get(key)!)}
            onChange={(key) => {
              board.value = key
            }}
          />
        ))}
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
