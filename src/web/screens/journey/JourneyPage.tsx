import '../../ui/card.css'
import './journey.css'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { termOf } from '../../../game/modes/set-boards.ts'
import { levelOf } from '../../../game/modes/stage.ts'
import { hasEnded } from '../../../game/run.ts'
import { common } from '../../i18n/common.ts'
import { titles } from '../../i18n/titles.ts'
import { t } from '../../i18n/translate.ts'
import { goHome } from '../../router.ts'
import { records } from '../../storage/records.ts'
import { savedRun } from '../../storage/saves.ts'
import { today } from '../../today.ts'
import { Button } from '../../ui/Button.tsx'
import { StarCount } from '../../ui/Stars.tsx'
import { useMark } from '../../ui/use-mark.ts'
import { ContinueButton } from '../ContinueButton.tsx'
import { Handscroll } from './Handscroll.tsx'
import { LEVELS, placeOf, STARS_PER_BOARD, starsIn } from './progress.ts'
import { solarTermOn } from './solar-term.ts'
import { TermCard } from './TermCard.tsx'

export function JourneyPage(): JSX.Element {
  const saved = savedRun('journey')
  const savedLevel = saved && !hasEnded(saved) ? levelOf(saved.stage) : null
  const furthest = placeOf(records.value)
  const place = savedLevel ?? furthest
  const [term, setTerm] = useState(termOf(place))
  const termToday = solarTermOn(today())

  const heading = useRef<HTMLHeadingElement>(null)
  useLayoutEffect(() => {
    scrollTo(0, 0)
    heading.current?.focus({ preventScroll: true })
  }, [])

  const ref = useMark<HTMLElement>('#app', 'data-journey')
  return (
    <main ref={ref} class="journey">
      <header class="journey-header">
        <h1 ref={heading} class="brush" tabIndex={-1}>
          {t(titles.journey)}
        </h1>
        <Button look="round" icon="back" label={common.back} keys="Escape" action="back" onClick={goHome} />
        <StarCount earned={starsIn(records.value, LEVELS)} of={LEVELS.length * STARS_PER_BOARD} />
        <ContinueButton mode="journey" />
      </header>
      <Handscroll chosen={term} reached={termOf(furthest)} today={termToday} onChoose={setTerm} />
      <TermCard term={term} today={term === termToday} place={place} savedLevel={savedLevel} />
    </main>
  )
}
