import './heroes.css'
import type { JSX } from 'preact'
import type { Hero } from '../../../game/heroes.ts'
import { common } from '../../i18n/common.ts'
import type { Phrasebook } from '../../i18n/phrase.ts'
import { formatDate, t } from '../../i18n/translate.ts'

const text = {
  rank: ['Rank', '名次', '名次'],
  name: ['Name', '姓名', '姓名'],
  date: ['Date', '日期', '日期'],
} satisfies Phrasebook

interface HeroTableProps {
  readonly heroes: readonly Hero[]
  /** The id of the result to pick out. */
  readonly own?: string
}

export function HeroTable({ heroes, own }: HeroTableProps): JSX.Element {
  return (
    <table class="hero-table">
      <thead>
        <tr>
          {[text.rank, text.name, common.level, common.score, text.date].map((heading) => (
            <th key={heading[0]} scope="col">
              {t(heading)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {heroes.map((hero, index) => (
          <tr key={hero.id} aria-current={hero.id === own || undefined}>
            <td>
              <span class="rank">{index + 1}</span>
            </td>
            <th scope="row">
              <bdi>{hero.name || t(common.anonymous)}</bdi>
              {hero.jumpKey && <div class="note">{t(common.jumpKeyOn)}</div>}
            </th>
            <td>{hero.level}</td>
            <td class="hero-score">{hero.score}</td>
            <td class="hero-date">{formatDate(hero.date)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
