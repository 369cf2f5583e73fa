import './heroes.css'
import type { JSX } from 'preact'
import type { OriginalHero } from '../../../game/heroes.ts'
import { common } from '../../i18n/common.ts'
import { t } from '../../i18n/translate.ts'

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
