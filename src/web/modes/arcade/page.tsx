import './arcade.css'
import type { JSX } from 'preact'
import type { Phrasebook } from '../../../formats/phrase.ts'
import { rankOf } from '../../../game/records.ts'
import {
  ARCADE_BOARDS,
  ARCADE_LEVELS,
  ARCADE_SCORING,
  ARCADE_SIZES,
  type ArcadeStage,
  arcade,
  arcadeHeroBoard,
  arcadeSlide,
} from '../../../modes/arcade.ts'
import { useWillTurn } from '../../board/Board.tsx'
import { SlideArrow } from '../../board/SlideArrow.tsx'
import { SlideDemo } from '../../board/SlideDemo.tsx'
import { common, sizeName } from '../../i18n/common.ts'
import { t } from '../../i18n/translate.ts'
import { StartStage } from '../../play/buttons.tsx'
import { useSettings, useStore } from '../../play/games.ts'
import { HeroEntry } from '../../play/heroes.tsx'
import type { PartProps } from '../../play/mode-view.ts'
import { NextButton } from '../../play/results.tsx'
import { useTable } from '../../play/table.ts'
import { DoorPage, More } from '../../ui/DoorPage.tsx'
import { Choice } from '../../ui/fields.tsx'
import { allowancesText } from '../allowances.ts'
import { useTabs } from '../tabs.ts'
import { arcadeSettings, lettering, SIZE_NAMES } from './names.ts'

const GAP_SECONDS = ARCADE_SCORING.streakMs / 1000

const text = {
  about: [
    'Eleven gates, and at each the tiles slide a new way.',
    '一路十一道关，牌的走法关关不同。',
    '一路十一道關，牌的走法關關不同。',
  ],
  scoring: [
    `Link the next pair within ${GAP_SECONDS} seconds to keep a streak going. The longer it runs, the more each pair is worth.`,
    `${GAP_SECONDS} 秒内连上下一对，就是连击。连击越长，得分越高。`,
    `${GAP_SECONDS} 秒內連上下一對，就是連擊。連擊越長，得分越高。`,
  ],
  fromFirst: ['Start at gate 1', '从第一关闯起', '從第一關闖起'],
  rules: ['time and score', '时间和得分', '時間和得分'],
  size: ['Board', '棋盘大小', '棋盤大小'],
  ending: [
    'All eleven gates are behind you. Whichever way the tiles fell, you found the line.',
    '十一关尽数闯过。任它东西南北，总有一线相连。',
    '十一關盡數闖過。任它東西南北，總有一線相連。',
  ],
} satisfies Phrasebook

interface GatesProps {
  /** The level that has been reached. Those before it are shown as passed. */
  readonly level: number
  readonly turned?: boolean
}

/** The eleven levels in order, each a roofed gate with its slide's arrow. */
function Gates({ level, turned = false }: GatesProps): JSX.Element {
  return (
    <ol class="gates">
      {Array.from({ length: ARCADE_LEVELS }, (_, index) => index + 1).map((gate) => (
        <li
          key={gate}
          data-passed={gate < level || undefined}
          aria-current={gate === level ? 'step' : undefined}
        >
          <svg class="gate-roof" viewBox="0 0 40 13" aria-hidden="true">
            <path d="M0 5q9 3 11-5l2 1.5h14L29 0q2 8 11 5-2 6-8 6v2H8v-2q-6 0-8-6" />
          </svg>
          <SlideArrow slide={arcadeSlide(gate)} turned={turned} />
        </li>
      ))}
    </ol>
  )
}

export function ArcadePage(): JSX.Element {
  const settings = useSettings(arcadeSettings)
  const stage: ArcadeStage = { mode: 'arcade', size: settings.value.arcadeSize, level: 1 }
  const reached = useStore().records.value.reached[arcadeHeroBoard(stage.size)] ?? 1
  const turned = useWillTurn(ARCADE_BOARDS[stage.size])
  const tabs = useTabs(arcade.id)
  return (
    <DoorPage title={lettering.title} tabs={tabs} about={text.about} silk="celadon">
      <Gates level={reached} turned={turned} />
      <Choice
        bare
        label={text.size}
        options={ARCADE_SIZES}
        value={stage.size}
        show={(size) => t(SIZE_NAMES[size])}
        onChange={(arcadeSize) => settings.change({ arcadeSize })}
      />
      <StartStage stage={stage} label={reached > 1 ? text.fromFirst : common.start} />
      <More holds={text.rules}>
        <p class="note">
          <b>{t(sizeName(ARCADE_BOARDS[stage.size]))}</b> {t(allowancesText(arcade.rules(stage)))}
        </p>
        <p class="note">{t(text.scoring)}</p>
      </More>
    </DoorPage>
  )
}

export function ArcadeIntro({ run, stage }: PartProps<ArcadeStage>): JSX.Element {
  const turned = useTable().board.turned.value
  return (
    <>
      <Gates level={stage.level} turned={turned} />
      <SlideDemo slide={run.game.state.rules.slide} turned={turned} />
    </>
  )
}

export function ArcadeEnding({ run }: PartProps<ArcadeStage>): JSX.Element {
  const rank = rankOf(useStore().records.value, run)
  return (
    <>
      <Gates level={ARCADE_LEVELS + 1} />
      <p>{t(text.ending)}</p>
      {rank && <HeroEntry run={run} rank={rank} />}
      <NextButton run={run} />
    </>
  )
}

export function Help(): JSX.Element {
  return (
    <p>
      {t(text.about)} {t(text.scoring)}
    </p>
  )
}
