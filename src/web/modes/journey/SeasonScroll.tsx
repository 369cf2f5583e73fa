import './season-scroll.css'
import { PAINTINGS } from 'virtual:paintings'
import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { BOARDS_PER_TERM, JOURNEY_LEVELS, seasonOf } from '../../../modes/journey/journey.ts'
import { hasPainting, SUBJECTS } from '../../album/paintings.ts'
import { playEffect } from '../../audio/sound.ts'
import { t } from '../../i18n/translate.ts'
import { useStore } from '../../play/games.ts'
import { useMark } from '../../ui/cards.tsx'

/** The paintings of the season that `level` ends. The year's end has one from every term, a season to a row. */
export function SeasonScroll({ level }: { readonly level: number }): JSX.Element {
  const records = useStore().records.value
  const isYear = level === JOURNEY_LEVELS
  const subjects = SUBJECTS.filter(
    ({ journeyLevel }) =>
      journeyLevel &&
      (isYear ? journeyLevel % BOARDS_PER_TERM === 0 : seasonOf(journeyLevel) === seasonOf(level)),
  )
  const won = subjects.filter((subject) => hasPainting(records, subject))
  // Each is painted once the one before has loaded, so that a press never waits for them all.
  const [loaded, setLoaded] = useState(0)
  useLayoutEffect(() => playEffect(isYear ? 'year' : 'season'), [])
  return (
    <div ref={useMark<HTMLDivElement>('dialog', 'data-occasion')} class="season-scroll">
      <div class="season-scroll-window">
        <div class="season-scroll-silk">
          {subjects.map((subject) => {
            const turn = won.indexOf(subject)
            const painting = PAINTINGS[subject.slug]!
            return (
              <span key={subject.slug}>
                {turn >= 0 && turn <= loaded && (
                  <img src={painting.src} alt={t(painting.name)} onLoad={() => setLoaded(turn + 1)} />
                )}
              </span>
            )
          })}
        </div>
      </div>
      <i />
    </div>
  )
}
