import type { JSX } from 'preact'
import { ARCADE_LEVELS, type ArcadeStage } from '../../../game/modes/arcade.ts'
import { rankOf } from '../../../game/records.ts'
import { titles } from '../../i18n/titles.ts'
import { t } from '../../i18n/translate.ts'
import { records } from '../../storage/records.ts'
import { HeroEntry } from '../play/HeroEntry.tsx'
import type { PartProps } from '../play/mode-parts.ts'
import { NextButton } from '../play/NextButton.tsx'
import { Gates } from './Gates.tsx'
import { text } from './text.ts'

export function ArcadeEnding({ run }: PartProps<ArcadeStage>): JSX.Element {
  const rank = rankOf(records.value, run)
  return (
    <>
      <h3 class="arcade-ending brush">{t(titles.arcadeEnding)}</h3>
      <Gates level={ARCADE_LEVELS + 1} />
      <p>{t(text.ending)}</p>
      {rank && <HeroEntry run={run} rank={rank} />}
      <NextButton run={run} />
    </>
  )
}
