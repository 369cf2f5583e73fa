import './versus.css'
import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useState } from 'preact/hooks'
import { verbatim } from '../../../formats/phrase.ts'
import { characterOf } from '../../../modes/versus/characters.ts'
import { readVersusLink } from '../../../modes/versus/link.ts'
import type { Offer } from '../../../modes/versus/match.ts'
import { LADDER, nextRung, rivalKey } from '../../../modes/versus/rivals.ts'
import { route } from '../../browser/router.ts'
import { randomId } from '../../browser/system.ts'
import { titles } from '../../i18n/titles.ts'
import { t } from '../../i18n/translate.ts'
import { UNDER_WAY } from '../../play/buttons.tsx'
import { useStore } from '../../play/games.ts'
import { Button } from '../../ui/Button.tsx'
import { Seal } from '../../ui/cards.tsx'
import { DoorPage } from '../../ui/DoorPage.tsx'
import { Problem } from '../../ui/Problem.tsx'
import {
  correctedLists,
  ladderMatch,
  nextOnLadder,
  openMatch,
  quickMatch,
  startMatch,
  twoPlayerMatch,
  unfinishedMatches,
} from './matches.ts'
import { lettering } from './names.ts'
import { Options } from './Options.tsx'
import { RivalFace, standing } from './seats.tsx'
import { text } from './text.ts'

function Ladder(): JSX.Element {
  const store = useStore()
  const records = store.records.value
  const reached = nextRung(records)
  const [rung, setRung] = useState(reached)
  const { name, habit, greeting } = characterOf(rung)
  const isWaiting = unfinishedMatches(store).some(({ setup }) => setup.key === `ladder/${rung}`)
  return (
    <>
      <div class="rival-card">
        <RivalFace rung={rung} />
        <div>
          <h2>
            {t(name)} <small class="note">{t(habit)}</small>
          </h2>
          <p class="speech">{t(greeting)}</p>
        </div>
      </div>
      <Button
        look="primary"
        label={text.race(name)}
        action="start"
        onClick={() => startMatch(store, ladderMatch(store, rung))}
      >
        {isWaiting && <small>{t(UNDER_WAY)}</small>}
      </Button>
      <ol class="ladder" aria-label={t(text.ladder)}>
        {LADDER.map((animal, index) => {
          const isBeaten = rivalKey(index + 1) in records.clears
          return (
            <li key={animal}>
              <button
                type="button"
                data-rival={index + 1}
                aria-pressed={index + 1 === rung}
                disabled={index >= reached && !isBeaten}
                onClick={() => setRung(index + 1)}
              >
                <RivalFace rung={index + 1} />
                <span class="unseen">
                  {t(characterOf(index + 1).name)} {isBeaten && t(text.beaten)}
                </span>
                {isBeaten && <Seal character={titles.seals.win} />}
              </button>
            </li>
          )
        })}
      </ol>
    </>
  )
}

export function VersusPage(): JSX.Element | null {
  const store = useStore()
  const { part, query } = route.value
  const { linked, error = null } = useMemo((): { linked?: Offer | null; error?: unknown } => {
    if (part === 'next') return { linked: nextOnLadder(store) }
    try {
      return { linked: readVersusLink((name) => query.get(name), randomId()) }
    } catch (error) {
      return { error }
    }
  }, [part, query])
  useLayoutEffect(() => void (linked && startMatch(store, linked)), [linked])
  if (linked) return null
  return (
    <DoorPage title={lettering.title} about={text.about} silk="celadon">
      <Problem error={error} />
      {error !== null && <p class="note">{t(text.linkForm)}</p>}
      <Ladder />
      <div class="button-pair">
        <Button
          label={text.two}
          action="two-players"
          onClick={() => startMatch(store, twoPlayerMatch(store))}
        />
        <Button
          label={text.quick}
          action="quick-match"
          onClick={() => startMatch(store, quickMatch(store))}
        />
      </div>
      {unfinishedMatches(store).map((match) => (
        <Button
          key={match.setup.key + match.setup.seed}
          icon="play"
          label={verbatim(standing(match))}
          action="resume"
          onClick={() => openMatch(store, match)}
        />
      ))}
      {correctedLists(store).map((name) => (
        <p key={name} class="note centred">
          {t(text.corrected(name))}
        </p>
      ))}
      <Options />
    </DoorPage>
  )
}

export function Help(): JSX.Element {
  return (
    <p>
      {t(text.help)} {t(text.keys(t(text.teams[0]), t(text.teams[1])))}
    </p>
  )
}
