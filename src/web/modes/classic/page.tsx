import './classic.css'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { Phrase, Phrasebook } from '../../../formats/phrase.ts'
import {
  CLASSIC_DIFFICULTY,
  classic,
  classicHeroBoard,
  classicStage,
  DIFFICULTIES,
  type Difficulty,
} from '../../../modes/classic.ts'
import { common } from '../../i18n/common.ts'
import { t } from '../../i18n/translate.ts'
import { StartStage } from '../../play/buttons.tsx'
import { useSettings, useStore } from '../../play/games.ts'
import { DoorPage, More } from '../../ui/DoorPage.tsx'
import { Choice, Menu } from '../../ui/fields.tsx'
import { Icon } from '../../ui/Icon.tsx'
import { allowancesText } from '../allowances.ts'
import { useTabs } from '../tabs.ts'
import { classicSettings, DIFFICULTY_NAMES, lettering } from './names.ts'

const text = {
  about: [
    'Clear the board before time runs out. Each level is a little steeper.',
    '赶在时间用完前连完，一关更比一关高。',
    '趕在時間用完前連完，一關更比一關高。',
  ],
  difficulty: ['Difficulty', '难度', '難度'],
  startAt: ['Start at level', '从哪一关开始', '從哪一關開始'],
  startFrom: (level: number): Phrase => [
    `Start at level ${level}`,
    `从第 ${level} 关开始`,
    `從第 ${level} 關開始`,
  ],
  rules: ['time and hints', '时间和提示', '時間和提示'],
  unlock: [
    'You can set out from any step that you have reached.',
    '登上过的台阶，都可以从那里出发。',
    '登上過的台階，都可以從那裡出發。',
  ],
  pace: ['The clock runs', '时间走得', '時間走得'],
  paces: {
    easy: ['slowly', '慢', '慢'],
    normal: ['steadily', '适中', '適中'],
    hard: ['quickly', '快', '快'],
  },
  timePerPair: ['Each pair adds', '每对加时', '每對加時'],
  seconds: (count: number): Phrase => [`${count} s`, `${count} 秒`, `${count} 秒`],
} satisfies Phrasebook

/** How many levels the stairs show at once. */
const FLIGHT = 8

const levelsFrom = (first: number, length: number): number[] =>
  Array.from({ length }, (_, index) => first + index)

interface StairsProps {
  readonly level: number
  readonly reached: number
  readonly onChange: (level: number) => void
}

/** The flight of steps that holds the chosen level. Those not yet reached are lost in mist. */
function Stairs({ level, reached, onChange }: StairsProps): JSX.Element {
  return (
    <fieldset class="stairs" aria-label={t(text.startAt)}>
      {levelsFrom(level - ((level - 1) % FLIGHT), FLIGHT).map((step, index) => (
        <label key={step} style={{ '--step': index }}>
          <input
            type="radio"
            name="level"
            value={step}
            checked={step === level}
            disabled={step > reached}
            onChange={() => onChange(step)}
          />
          <span>
            {step === level && <Icon name="flag" />}
            {step}
          </span>
        </label>
      ))}
    </fieldset>
  )
}

export function ClassicPage(): JSX.Element {
  const { records } = useStore()
  const settings = useSettings(classicSettings)
  const { difficulty } = settings.value
  const reached = Math.min(records.value.reached[classicHeroBoard(difficulty)] ?? 1, 999)
  const [chosen, choose] = useState(1)
  const level = Math.min(chosen, reached)
  const stage = classicStage(difficulty, level)
  const tabs = useTabs(classic.id)
  return (
    <DoorPage title={lettering.title} tabs={tabs} about={text.about} silk="celadon">
      <Stairs level={level} reached={reached} onChange={choose} />
      <Choice
        bare
        label={text.difficulty}
        options={DIFFICULTIES}
        value={difficulty}
        show={(option) => t(DIFFICULTY_NAMES[option])}
        onChange={(option) => settings.change({ difficulty: option })}
      />
      <StartStage stage={stage} label={level > 1 ? text.startFrom(level) : common.start} />
      {reached > FLIGHT && (
        <Menu
          label={text.startAt}
          options={levelsFrom(1, reached)}
          value={level}
          show={(option) => t(common.levelN(option))}
          onChange={choose}
        />
      )}
      <More holds={text.rules}>
        <p class="note">{t(allowancesText(classic.rules(stage)))}</p>
        <p class="note">{t(text.unlock)}</p>
        <Help />
      </More>
    </DoorPage>
  )
}

export function Help(): JSX.Element {
  const row = (name: Phrase, show: (difficulty: Difficulty) => string | number): JSX.Element => (
    <tr>
      <th scope="row">{t(name)}</th>
      {DIFFICULTIES.map((difficulty) => (
        <td key={difficulty}>{show(difficulty)}</td>
      ))}
    </tr>
  )
  return (
    <table class="difficulties" aria-label={t(text.difficulty)}>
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
        {row(text.pace, (each) => t(text.paces[each]))}
        {row(text.timePerPair, (each) => t(text.seconds(CLASSIC_DIFFICULTY[each].bonusSeconds)))}
        {row(common.hints, (each) => CLASSIC_DIFFICULTY[each].hints)}
        {row(common.shuffles, (each) => CLASSIC_DIFFICULTY[each].shuffles)}
      </tbody>
    </table>
  )
}
