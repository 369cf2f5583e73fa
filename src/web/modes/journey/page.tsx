import '../../board/season-tiles.ts'
import '../../ui/card.css'
import './journey.css'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { Phrase } from '../../../formats/phrase.ts'
import { boardOf, JOURNEY, journeyStage } from '../../../modes/journey/boards.ts'
import { isFinale, journey, termOf } from '../../../modes/journey/journey.ts'
import {
  isOpen,
  LEVELS,
  levelsOf,
  placeOf,
  STARS_PER_BOARD,
  solarTermOn,
  starsIn,
} from '../../../modes/journey/progress.ts'
import { marksOf } from '../../../modes/journey/route.ts'
import { TERMS } from '../../../modes/journey/terms.ts'
import { MarkIcon } from '../../board/marks/MarkIcon.tsx'
import { MARK_TEXTS } from '../../board/marks/text.ts'
import { Picture } from '../../board/Picture.tsx'
import { goHome } from '../../browser/router.ts'
import { today } from '../../browser/system.ts'
import { common } from '../../i18n/common.ts'
import { formatDuration, t } from '../../i18n/translate.ts'
import { ContinueButton, UNDER_WAY } from '../../play/buttons.tsx'
import { useGames, useStore } from '../../play/games.ts'
import { Button } from '../../ui/Button.tsx'
import { useMark } from '../../ui/cards.tsx'
import { Icon } from '../../ui/Icon.tsx'
import { useArrival } from '../../ui/Page.tsx'
import { StarCount, Stars } from '../../ui/results.tsx'
import { Handscroll } from './Handscroll.tsx'
import { lettering, termName } from './names.ts'
import { Conditions } from './parts.tsx'
import { STONE_LOOKS } from './stones.ts'
import { text } from './text.ts'

export function JourneyPage(): JSX.Element {
  const games = useGames()
  const { records } = games.store
  const furthest = placeOf(records.value)
  const place = games.unfinished(journey)[0]?.stage.level ?? furthest
  const [term, setTerm] = useState(termOf(place))
  const termToday = solarTermOn(today())

  const heading = useArrival()
  const ref = useMark<HTMLElement>('#app', 'data-journey')
  return (
    <main ref={ref} class="journey">
      <header class="journey-header">
        <h1 ref={heading} class="brush" tabIndex={-1}>
          {t(lettering.title)}
        </h1>
        <Button look="round" icon="back" label={common.back} keys="Escape" action="back" onClick={goHome} />
        <StarCount earned={starsIn(records.value, LEVELS)} of={LEVELS.length * STARS_PER_BOARD} />
        <ContinueButton mode={journey} />
      </header>
      <Handscroll chosen={term} reached={termOf(furthest)} today={termToday} onChoose={setTerm} />
      <TermCard term={term} today={term === termToday} place={place} />
    </main>
  )
}

interface BoardButtonProps {
  readonly level: number
  /** It is the player's place on the Journey. */
  readonly next: boolean
}

function BoardButton({ level, next }: BoardButtonProps): JSX.Element {
  const games = useGames()
  const { records, settings } = games.store
  const saved = games.underWay(journey, String(level))
  // The button takes up a saved game, which may be of the board that this level had before.
  const drawn = saved ? boardOf(saved.stage) : JOURNEY[level - 1]
  const layout = drawn?.layout ?? saved!.stage.board
  const open = isOpen(records.value, level)
  return (
    <button
      type="button"
      class="button journey-board"
      data-level={level}
      aria-current={next ? 'step' : undefined}
      disabled={!open}
      data-under-way={saved && ''}
      onClick={() => games.start(journeyStage(level))}
    >
      <Picture class="silhouette" board={layout} stones={drawn && STONE_LOOKS[drawn.slug]} />
      <span>{t(drawn?.name ?? text.earlierBoard)}</span>
      {drawn && isFinale(level) && <span class="finale-ribbon">{t(text.finale)}</span>}
      <span class="journey-board-ideas">
        {marksOf(layout).map((name) => (
          <span key={name} title={t(MARK_TEXTS[name].name)}>
            <MarkIcon name={name} />
            <span class="unseen">{t(MARK_TEXTS[name].name)}</span>
          </span>
        ))}
      </span>
      <span class="journey-board-marks note">
        {open ? (
          <>
            <Stars earned={starsIn(records.value, [level])} of={STARS_PER_BOARD} />
            {saved ? (
              <span class="under-way">{t(UNDER_WAY)}</span>
            ) : (
              !settings.value.noClocks && formatDuration(drawn!.parSeconds)
            )}
          </>
        ) : (
          <>
            <Icon name="lock" />
            {t(text.locked)}
          </>
        )}
      </span>
      {next && <Icon name="play" />}
    </button>
  )
}

interface TermCardProps {
  readonly term: number
  readonly today: boolean
  readonly place: number
}

function TermCard({ term, today, place }: TermCardProps): JSX.Element {
  const { records, settings } = useStore()
  const { dates, about } = TERMS[term]!
  const levels = levelsOf(term)
  return (
    <section class="card term-card">
      <header>
        <h2 class="brush">{t(termName(term))}</h2>
        <span class="note">{t(dates)}</span>
        {today && <span class="today-mark">{t(text.today)}</span>}
      </header>
      <p class="term-about">{t(about)}</p>
      <div class="term-boards">
        {levels.map((level) => (
          <BoardButton key={level} level={level} next={level === place} />
        ))}
      </div>
      <footer>
        {levels.some((level) => isOpen(records.value, level)) ? (
          <Conditions isClockOff={settings.value.noClocks} />
        ) : (
          <p class="note">{t(text.unlocking)}</p>
        )}
      </footer>
    </section>
  )
}

const HELP: Phrase = [
  'Walk the 24 solar terms, three boards to each. Every season brings something new, and ends in a finale. A board has three stars: for clearing it, for being quick, and for needing no hint or reshuffle.',
  '走过二十四节气，每个节气三关。每一季都有新机关，最后一关是压轴。过关得一星，连得快得一星，不用提示和洗牌再得一星。',
  '走過二十四節氣，每個節氣三關。每一季都有新機關，最後一關是壓軸。過關得一星，連得快得一星，不用提示和洗牌再得一星。',
]

export function Help(): JSX.Element {
  return <p>{t(HELP)}</p>
}
