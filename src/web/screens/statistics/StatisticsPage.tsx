import './statistics.css'
import type { JSX } from 'preact'
import { MODE_IDS } from '../../../game/modes/stage.ts'
import { paceOverTime, tallyOf } from '../../../game/statistics.ts'
import { titles } from '../../i18n/titles.ts'
import { t } from '../../i18n/translate.ts'
import { browserId, statistics } from '../../storage/statistics.ts'
import { Figures } from '../../ui/Figures.tsx'
import { Page } from '../../ui/Page.tsx'
import { PaceChart } from './PaceChart.tsx'
import { text } from './text.ts'

const MOST_POINTS = 60

export function StatisticsPage(): JSX.Element {
  const all = statistics.value ?? {}
  const rows = MODE_IDS.map((mode) => ({ mode, ...tallyOf(all, mode, browserId.value ?? '') })).filter(
    (row) => row.played > 0,
  )
  const sum = (figure: 'played' | 'won'): number => rows.reduce((total, row) => total + row[figure], 0)
  const paces = paceOverTime(all, MOST_POINTS)
  return (
    <Page title={titles.statistics}>
      <Figures
        of={[
          [text.played, sum('played')],
          [text.won, sum('won')],
          [text.winRate, rows.length > 0 ? `${Math.round((100 * sum('won')) / sum('played'))}%` : '–'],
        ]}
      />
      {rows.length === 0 ? (
        <p class="soft centred">{t(text.nothingYet)}</p>
      ) : (
        <table class="statistics">
          <thead>
            <tr>
              {[text.mode, text.played, text.won, text.streak, text.bestScore, text.bestPace].map(
                (heading) => (
                  <th key={heading[0]} scope="col">
                    {t(heading)}
                  </th>
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.mode}>
                <th scope="row">{t(titles[row.mode])}</th>
                <td>{row.played}</td>
                <td>{row.won}</td>
                <td>
                  {row.streak} / {row.bestStreak}
                </td>
                <td>{row.bestScore}</td>
                <td>{row.bestPace ? (row.bestPace / 1000).toFixed(1) : '–'}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {paces.length > 0 && (
        <section>
          <h2 class="field-label">{t(text.pace)}</h2>
          <PaceChart paces={paces} />
        </section>
      )}
    </Page>
  )
}
