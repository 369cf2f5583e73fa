import './season-scroll.css'
import { PAINTINGS } from 'virtual:paintings'
import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { JOURNEY_LEVELS } from '../../../modes/journey/journey.ts'
import { hasPainting, subjectsOnScroll } from '../../album/paintings.ts'
import { playEffect } from '../../audio/sound.ts'
import { t } from '../../i18n/translate.ts'
import { useStore } from '../../play/games.ts'
import { useMark } from '../../ui/cards.tsx'

interface SeasonScrollProps {
  /** The last of its season. */
  readonly level: number
  readonly hasFanfare: boolean
}

export function SeasonScroll({ level, hasFanfare }: SeasonScrollProps): JSX.Element {
  const records = useStore().records.value
  const subjects = subjectsOnScroll(level)
  const won = subjects.filter((subject) => hasPainting(records, subject))
  // Each is painted once the one before has loaded, so that a press never waits for them all.
  const [loaded, setLoaded] = useState(0)
  useLayoutEffect(() => {
    if (hasFanfare) playEffect(level === JOURNEY_LEVELS ? 'year' : 'season')
  }, [])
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
