import type { JSX } from 'preact'
import { journeyStage } from '../../../content/journey/journey.ts'
import { JOURNEY_LEVELS, type JourneyStage, journeyStars } from '../../../game/modes/set-boards.ts'
import { titles } from '../../i18n/titles.ts'
import { t } from '../../i18n/translate.ts'
import { restart } from '../../play/runs.ts'
import { go } from '../../router.ts'
import { records } from '../../storage/records.ts'
import { Button } from '../../ui/Button.tsx'
import { StarCount } from '../../ui/Stars.tsx'
import type { PartProps } from '../play/mode-parts.ts'
import { NextButton } from '../play/NextButton.tsx'
import { Conditions } from './Conditions.tsx'
import { isOpen, LEVELS, STARS_PER_BOARD, starsIn } from './progress.ts'
import { text } from './text.ts'

export function JourneyOutcome({ run, stage }: PartProps<JourneyStage>): JSX.Element {
  const met = journeyStars(stage, run.game.state)
  const isLast = stage.level === JOURNEY_LEVELS
  const goesOn = !isLast && isOpen(records.value, stage.level + 1)
  return (
    <>
      <Conditions parSeconds={stage.parSeconds} met={met} />
      {isLast && (
        <div class="journey-ending">
          <h3 class="brush">{t(titles.journeyEnding)}</h3>
          <p>{t(text.ending)}</p>
          <StarCount earned={starsIn(records.value, LEVELS)} of={LEVELS.length * STARS_PER_BOARD} />
        </div>
      )}
      {goesOn && <NextButton run={run} next={() => journeyStage(stage.level + 1)} />}
      <div class="button-pair journey-ways">
        {met.includes(false) && (
          <Button icon="restart" label={text.retry} action="restart" onClick={() => restart(run)} />
        )}
        <Button
          main={!goesOn}
          look={goesOn ? 'plain' : 'primary'}
          label={text.scroll}
          action="scroll"
          onClick={() => go('journey')}
        />
      </div>
    </>
  )
}
