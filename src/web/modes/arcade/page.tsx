import './arcade.css'
import type { JSX } from 'preact'
import * as v from 'valibot'
import type { Phrasebook } from '../../../formats/phrase.ts'
import { rankOf } from '../../../game/records.ts'
import {
  ARCADE_BOARDS,
  ARCADE_LEVELS,
  ARCADE_SCORING,
  ARCADE_SIZES,
  type ArcadeStage,
  arcade,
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
import { Choice } from '../../ui/fields.tsx'
import { Page } from '../../ui/Page.tsx'
import { Figures } from '../../ui/results.tsx'
import { lettering } from './names.ts'

const { pair, streakStep, streakCap, streakMs } = ARCADE_SCORING
const [gap, most] = [streakMs / 1000, pair + streakStep * streakCap]

const text = {
  about: [
    'The tiles slide after every pair, and each of the eleven levels has its own direction.',
    '一共十一关，每消一对，牌就会移动，每关的方向都不一样。',
    '一共十一關，每消一對，牌就會移動，每關的方向都不一樣。',
  ],
  scoring: [
    `A pair scores ${pair} + ${streakStep} × the pairs before it in your streak, at most ${most}. A streak goes on while each pair comes within ${gap} seconds of the last.`,
    `每对得 ${pair} + ${streakStep} × 此前的连击数 分，最多 ${most} 分。两次消除相隔不超过 ${gap} 秒就算连击。`,
    `每對得 ${pair} + ${streakStep} × 此前的連擊數 分，最多 ${most} 分。兩次消除相隔不超過 ${gap} 秒就算連擊。`,
  ],
  size: ['Board', '牌面大小', '牌面大小'],
  kinds: ['Kinds', '种类', '種類'],
  ending: [
    'All eleven gates are behind you. Whichever way the tiles fell, you found the line.',
    '十一关尽数闯过。任它东西南北，总有一线相连。',
    '十一關盡數闖過。任它東西南北，總有一線相連。',
  ],
} satisfies Phrasebook

interface GatesProps {
  /** The level about to be played. Those before it are shown as passed. */
  readonly level: number
  readonly turned?: boolean
}

/** The eleven levels in a row, each as its slide's arrow. */
function Gates({ level, turned = false }: GatesProps): JSX.Element {
  return (
    <ol class="gates">
      {Array.from({ length: ARCADE_LEVELS }, (_, index) => index + 1).map((gate) => (
        <li
          key={gate}
          data-passed={gate < level || undefined}
          aria-current={gate === level ? 'step' : undefined}
        >
          <SlideArrow slide={arcadeSlide(gate)} turned={turned} />
        </li>
      ))}
    </ol>
  )
}

const arcadeSettings = v.object({ arcadeSize: v.fallback(v.picklist(ARCADE_SIZES), '12x7') })

export function ArcadePage(): JSX.Element {
  const settings = useSettings(arcadeSettings)
  const stage: ArcadeStage = { mode: 'arcade', size: settings.value.arcadeSize, level: 1 }
  const { kinds, hints, shuffles } = ARCADE_BOARDS[stage.size]
  const turned = useWillTurn(ARCADE_BOARDS[stage.size])
  return (
    <Page title={lettering.title}>
      <p class="centred">{t(text.about)}</p>
      <Gates level={1} turned={turned} />
      <Choice
        label={text.size}
        options={ARCADE_SIZES}
        value={stage.size}
        show={(size) => t(sizeName(ARCADE_BOARDS[size]))}
        onChange={(arcadeSize) => settings.change({ arcadeSize })}
      />
      <Figures
        of={[
          [common.seconds, arcade.rules(stage).clock!.seconds],
          [text.kinds, kinds],
          [common.hints, hints],
          [common.shuffles, shuffles],
        ]}
      />
      <p class="note">{t(text.scoring)}</p>
      <StartStage stage={stage} />
    </Page>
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
      <h3 class="arcade-ending brush">{t(lettering.ending)}</h3>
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
