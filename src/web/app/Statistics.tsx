import './statistics.css'
import type { JSX } from 'preact'
import type { Phrase, Phrasebook } from '../../formats/phrase.ts'
import { keepsScores } from '../../game/run.ts'
import { type Pace, paceOverTime, tallyOf } from '../../game/totals.ts'
import { noonOf } from '../browser/system.ts'
import { formatDate, t } from '../i18n/translate.ts'
import { useGames } from '../play/games.ts'
import { Figures } from '../ui/results.tsx'

const text = {
  mode: ['Game', '玩法', '玩法'],
  played: ['Boards', '局数', '局數'],
  won: ['Won', '获胜', '獲勝'],
  streak: ['Streak / best', '连胜 / 最长', '連勝 / 最長'],
  bestScore: ['Best score', '最高分', '最高分'],
  bestPace: ['Best pace', '最快手速', '最快手速'],
  winRate: ['Win rate', '胜率', '勝率'],
  pace: ['Your Pace', '手速', '手速'],
  aboutPace: ['Seconds to link a pair, day by day.', '连一对要几秒，越低越快。', '連一對要幾秒，越低越快。'],
  noPaceYet: [
    'Each day that you play adds a dot to the line.',
    '玩过的每一天，都会在这里留下一点。',
    '玩過的每一天，都會在這裡留下一點。',
  ],
  seconds: (seconds: string): Phrase => [`${seconds} s`, `${seconds} 秒`, `${seconds} 秒`],
  paceOn: (date: string, seconds: string): Phrase => [
    `${date}: ${seconds} s`,
    `${date}：${seconds} 秒`,
    `${date}：${seconds} 秒`,
  ],
  nothingYet: [
    'Finish a board, and your figures will begin here.',
    '玩完一局，这里就会有你的记录。',
    '玩完一局，這裡就會有你的紀錄。',
  ],
} satisfies Phrasebook

const GRID_LINES = 4

/** Seconds per pair, day by day, on a scale from zero. It is laid out in percentages, so its text keeps its size. */
function PaceChart({ paces }: { readonly paces: readonly Pace[] }): JSX.Element {
  const [first, last] = [paces[0]!, paces.at(-1)!]
  const step = Math.max(
    0.5,
    Math.ceil((2 * Math.max(...paces.map((pace) => pace.secondsPerPair))) / GRID_LINES) / 2,
  )
  const x = (index: number): number => (paces.length === 1 ? 50 : 3 + (94 * index) / (paces.length - 1))
  const y = (seconds: number): number => 100 - (100 * seconds) / (step * GRID_LINES)
  const line = paces.map((pace, index) => `${x(index)},${y(pace.secondsPerPair)}`).join(' ')
  const say = ({ date, secondsPerPair }: Pace): string =>
    t(text.paceOn(formatDate(noonOf(date)), secondsPerPair.toFixed(1)))
  return (
    <figure class="pace-chart">
      <svg role="img" aria-label={`${say(first)} → ${say(last)}`}>
        {Array.from({ length: GRID_LINES + 1 }, (_, index) => index * step).map((seconds) => (
          <g key={seconds}>
            <line x2="100%" y1={`${y(seconds)}%`} y2={`${y(seconds)}%`} />
            <text x="-6" y={`${y(seconds)}%`}>
              {seconds}
            </text>
          </g>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`${x(0)},100 ${line} ${x(paces.length - 1)},100`} />
          <polyline points={line} />
        </svg>
        {paces.map((pace, index) => (
          <circle
            key={pace.date}
            cx={`${x(index)}%`}
            cy={`${y(pace.secondsPerPair)}%`}
            r={pace === last ? 5 : 3}
          >
            <title>{say(pace)}</title>
          </circle>
        ))}
      </svg>
      <figcaption class="note">
        <span>{first !== last && formatDate(noonOf(first.date))}</span>
        <span>{say(last)}</span>
      </figcaption>
    </figure>
  )
}

const MOST_POINTS = 60

export function Statistics(): JSX.Element {
  const { views, store } = useGames()
  const all = store.statistics.value
  const rows = [...views.keys()]
    .map((mode) => ({ mode, ...tallyOf(all, mode, store.device.id.value) }))
    .filter((row) => row.played > 0)
  const sum = (figure: 'played' | 'won'): number => rows.reduce((total, row) => total + row[figure], 0)
  const paces = paceOverTime(all, MOST_POINTS)
  return (
    <div class="album-spread">
      <div class="album-page stack">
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
                  <th scope="row">{t(views.get(row.mode)!.lettering.title)}</th>
                  <td>{row.played}</td>
                  <td>{row.won}</td>
                  <td>
                    {row.streak} / {row.bestStreak}
                  </td>
                  <td>{keepsScores(store.modes.get(row.mode)!) ? row.bestScore : '–'}</td>
                  <td>{row.bestPace ? t(text.seconds((row.bestPace / 1000).toFixed(1))) : '–'}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
        <div class="album-rules" />
      </div>
      <section class="album-page stack">
        <h2 class="album-heading inscription">{t(text.pace)}</h2>
        <p class="soft centred">{t(paces.length > 0 ? text.aboutPace : text.noPaceYet)}</p>
        {paces.length > 0 ? <PaceChart paces={paces} /> : <div class="album-rules" />}
      </section>
    </div>
  )
}
