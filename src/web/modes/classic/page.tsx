import './classic.css'
import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import type { Phrase, Phrasebook } from '../../../formats/phrase.ts'
import { REAL_TIME } from '../../../game/state.ts'
import {
  CLASSIC_DIFFICULTY,
  classic,
  classicHeroBoard,
  classicStage,
  DIFFICULTIES,
} from '../../../modes/classic.ts'
import { common } from '../../i18n/common.ts'
import { t } from '../../i18n/translate.ts'
import { StartStage } from '../../play/buttons.tsx'
import { useSettings, useStore } from '../../play/games.ts'
import { Choice } from '../../ui/fields.tsx'
import { Page } from '../../ui/Page.tsx'
import { Figures } from '../../ui/results.tsx'
import { classicSettings, DIFFICULTY_NAMES, lettering } from './names.ts'

const text = {
  difficulty: ['Difficulty', '难度', '難度'],
  drain: ['Clock speed', '计时速度', '計時速度'],
  timePerPair: ['Time per pair', '每对加时', '每對加時'],
  seconds: (count: number): Phrase => [`+${count} s`, `+${count} 秒`, `+${count} 秒`],
  startAt: ['Start at level', '起始关卡', '起始關卡'],
  unlock: [
    'You can start at any level that you have reached.',
    '到达过的关卡都可以直接开始。',
    '到達過的關卡都可以直接開始。',
  ],
  bonus: ['Per pair', '每对加时', '每對加時'],
  speed: (times: number): Phrase => [
    `The clock runs at ${times}× speed.`,
    `计时速度 ${times} 倍。`,
    `計時速度 ${times} 倍。`,
  ],
} satisfies Phrasebook

export function ClassicPage(): JSX.Element {
  const { records } = useStore()
  const settings = useSettings(classicSettings)
  const { difficulty } = settings.value
  const reached = records.value.reached[classicHeroBoard(difficulty)] ?? 1
  const chosen = useSignal(1)
  const stage = classicStage(difficulty, Math.min(chosen.value, reached))
  const { clock, hints, shuffles } = classic.rules(stage)
  return (
    <Page title={lettering.title}>
      <Choice
        label={text.difficulty}
        options={DIFFICULTIES}
        value={difficulty}
        show={(option) => t(DIFFICULTY_NAMES[option])}
        onChange={(option) => settings.change({ difficulty: option })}
      />
      <div class="level-choice">
        <Choice
          label={text.startAt}
          options={Array.from({ length: Math.min(reached, 999) }, (_, index) => index + 1)}
          value={stage.level}
          show={String}
          onChange={(level) => {
            chosen.value = level
          }}
        />
      </div>
      <Figures
        of={[
          [common.seconds, clock!.seconds],
          [text.bonus, `+${clock!.bonusSeconds}`],
          [common.hints, hints!],
          [common.shuffles, shuffles!],
        ]}
      />
      <p class="note centred">
        {t(text.speed(Math.round((clock!.drain / REAL_TIME) * 100) / 100))} {t(text.unlock)}
      </p>
      <StartStage stage={stage} />
    </Page>
  )
}

export function Help(): JSX.Element {
  const rules = DIFFICULTIES.map((difficulty) => CLASSIC_DIFFICULTY[difficulty])
  const row = (name: Phrase, show: (rule: (typeof rules)[number]) => string | number): JSX.Element => (
    <tr>
      <th scope="row">{t(name)}</th>
      {rules.map((rule, column) => (
        <td key={DIFFICULTIES[column]}>{show(rule)}</td>
      ))}
    </tr>
  )
  return (
    <table aria-label={t(text.difficulty)}>
      <thead>
        <tr>
          <td />
          {DIFFICULTIES.map((difficulty) => (
            <th key={difficulty} scope="col">
              {t(DIFFICULTY_NAMES[difficulty])}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {row(text.drain, ({ drain }) => `×${drain}`)}
        {row(text.timePerPair, ({ bonusSeconds }) => t(text.seconds(bonusSeconds)))}
        {row(common.hints, ({ hints }) => hints)}
        {row(common.shuffles, ({ shuffles }) => shuffles)}
      </tbody>
    </table>
  )
}
