import './classic.css'
import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { classic, classicHeroBoard, classicStage, DIFFICULTIES } from '../../../game/modes/classic.ts'
import { REAL_TIME } from '../../../game/rules.ts'
import { common } from '../../i18n/common.ts'
import type { Phrase, Phrasebook } from '../../i18n/phrase.ts'
import { titles } from '../../i18n/titles.ts'
import { t } from '../../i18n/translate.ts'
import { records } from '../../storage/records.ts'
import { changeSettings, settings } from '../../storage/settings.ts'
import { Choice } from '../../ui/Choice.tsx'
import { Figures } from '../../ui/Figures.tsx'
import { Page } from '../../ui/Page.tsx'
import { StartButtons } from '../StartButtons.tsx'

const text = {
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
  const { difficulty } = settings.value
  const reached = records.value.reached[classicHeroBoard(difficulty)] ?? 1
  const chosen = useSignal(1)
  const stage = classicStage(difficulty, Math.min(chosen.value, reached))
  const { clock, hints, shuffles } = classic.rules(stage)
  return (
    <Page title={titles.classic}>
      <Choice
        label={common.difficulty}
        options={DIFFICULTIES}
        value={difficulty}
        show={(option) => t(common.difficulties[option])}
        onChange={(option) => changeSettings({ difficulty: option })}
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
      <StartButtons stage={stage} />
    </Page>
  )
}
