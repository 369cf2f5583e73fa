import type { JSX } from 'preact'
import { JOURNEY, TERMS } from '../../../content/journey/journey.ts'
import { type JourneyStage, termOf } from '../../../game/modes/set-boards.ts'
import { Silhouette } from '../../board/Silhouette.tsx'
import { SlideDemo } from '../../board/SlideDemo.tsx'
import { t } from '../../i18n/translate.ts'
import type { PartProps } from '../play/mode-parts.ts'
import { Conditions } from './Conditions.tsx'
import { levelsOf } from './progress.ts'
import { text } from './text.ts'

export function JourneyIntro({ stage }: PartProps<JourneyStage>): JSX.Element {
  const { name, introduces } = JOURNEY[stage.level - 1]!
  const term = termOf(stage.level)
  const { dates, about } = TERMS[term]!
  const { slide } = stage.rules
  return (
    <div class="journey-intro">
      {stage.level === levelsOf(term)[0] && (
        <p class="journey-intro-term">
          <b>{t(dates)}</b> {t(about)}
        </p>
      )}
      <div class="journey-intro-board">
        <figure>
          <Silhouette board={stage.board} />
          <figcaption>{t(name)}</figcaption>
        </figure>
        {slide !== 'none' && <SlideDemo slide={slide} />}
      </div>
      {introduces === 'stones' && <p>{t(text.stones)}</p>}
      <Conditions parSeconds={stage.parSeconds} />
    </div>
  )
}
