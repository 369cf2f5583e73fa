import './words.css'
import './deck.css'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { SideLanguages } from '../../../formats/words/language.ts'
import { type Entry, sideText } from '../../../game/word-list.ts'
import { t } from '../../i18n/translate.ts'
import { useSettings } from '../../play/games.ts'
import { FullScreenButton } from '../../play/switches.tsx'
import { Button } from '../../ui/Button.tsx'
import { useMark } from '../../ui/cards.tsx'
import { Side } from '../Side.tsx'
import { NoVoice } from './Languages.tsx'
import { wordsSettings } from './rounds.ts'
import { hush, openSpeechOf, type Speech, say, sayWord } from './speech.ts'
import { text } from './text.ts'

interface WordCardsProps {
  readonly entries: readonly Entry[]
  readonly onPress: (entry: Entry, index: number) => void
}

/** Both sides of each word, small. */
export function WordCards({ entries, onPress }: WordCardsProps): JSX.Element {
  const ref = useMark<HTMLUListElement>('.dialog', entries.length > 12 && 'data-many-cards')
  return (
    <ul ref={ref} class="word-cards">
      {entries.map((entry, index) => (
        <li key={index}>
          <button
            type="button"
            data-long={entry.map(sideText).join('').length > 24 || undefined}
            onClick={() => onPress(entry, index)}
          >
            <Side side={entry[0]} among={entries} />
            <Side side={entry[1]} among={entries} />
          </button>
        </li>
      ))}
    </ul>
  )
}

/** In pixels. A word that does not fit its line even at this size is broken. */
const SMALLEST_TEXT = 20

/** Sets the text as large as its box allows. Only measuring will do, since the fonts are the device's. */
function fill(box: HTMLElement): void {
  const words = box.firstElementChild as HTMLElement
  const fits = (size: number): boolean => {
    words.style.fontSize = `${size}px`
    return words.scrollWidth <= box.clientWidth && words.offsetHeight <= box.clientHeight
  }
  words.style.overflowWrap = 'normal'
  if (!fits(SMALLEST_TEXT)) words.style.overflowWrap = 'anywhere'
  let [low, high] = [SMALLEST_TEXT / 2, box.clientHeight]
  while (high - low > 1) {
    const middle = (low + high) / 2
    if (fits(middle)) low = middle
    else high = middle
  }
  fits(Math.floor(low))
}

interface LargeSideProps {
  readonly side: string
  readonly among: readonly Entry[]
  readonly language: string
  readonly speech: Speech | undefined
}

function LargeSide({ side, among, language, speech }: LargeSideProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const refill = (): void => void (box.current && fill(box.current))
    const sizes = new ResizeObserver(refill)
    sizes.observe(box.current!)
    refill()
    void document.fonts.ready.then(refill)
    return () => sizes.disconnect()
  }, [side])
  return (
    <div class="large-side">
      <div ref={box}>
        {/* Without a language of its own, Japanese would be drawn with Chinese forms. */}
        <p lang={language && !language.startsWith('zh') ? language : undefined}>
          <Side side={side} among={among} />
        </p>
      </div>
      {speech && (
        <button
          type="button"
          class="button round"
          data-action="hear"
          aria-label={t(text.hear(speech.text))}
          onClick={() => say(speech)}
        >
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4.2 4.2 0 0 1 0 6M18 6.5a8 8 0 0 1 0 11" />
          </svg>
        </button>
      )}
    </div>
  )
}

/** A pointer that moves this many pixels sideways has swiped, and one that moves less than a quarter of it has tapped. */
const SWIPE = 40

interface CardProps {
  readonly entry: Entry
  readonly among: readonly Entry[]
  readonly languages: SideLanguages
  readonly onTurn: (by: number) => void
}

function Card({ entry, among, languages, onTurn }: CardProps): JSX.Element {
  const down = useRef<PointerEvent | null>(null)
  function press(event: PointerEvent): void {
    down.current =
      event.button === 0 && event.isPrimary && !(event.target as Element).closest('button') ? event : null
  }
  function release({ clientX, clientY }: PointerEvent): void {
    if (!down.current) return
    const [across, along] = [clientX - down.current.clientX, clientY - down.current.clientY]
    down.current = null
    if (Math.abs(across) >= Math.max(SWIPE, Math.abs(along))) onTurn(across < 0 ? 1 : -1)
    else if (Math.hypot(across, along) < SWIPE / 4) onTurn(clientX < innerWidth / 4 ? -1 : 1)
  }
  return (
    <div class="large-card" aria-live="polite" onPointerDown={press} onPointerUp={release}>
      {entry.map((side, index) => (
        <LargeSide
          key={index}
          side={side}
          among={among}
          language={languages[index]!}
          speech={openSpeechOf(entry, index, languages)}
        />
      ))}
    </div>
  )
}

/** The overview of a longer list shows the stretch that holds the present card. */
const MOST_IN_OVERVIEW = 200

interface DeckProps {
  readonly entries: readonly Entry[]
  readonly languages: SideLanguages
}

/** Words one at a time, and after the last all together. It makes its dialog fill the screen. */
export function Deck({ entries, languages }: DeckProps): JSX.Element {
  const { wordsSpoken } = useSettings(wordsSettings).value
  const ref = useMark<HTMLDivElement>('.dialog', 'data-deck')
  const [{ at, isOverview }, show] = useState({ at: 0, isOverview: false })
  const entry = entries[at] ?? entries[0]!
  const first = at - (at % MOST_IN_OVERVIEW)
  const stretch = entries.slice(first, first + MOST_IN_OVERVIEW)
  const hasMore = first + stretch.length < entries.length

  useLayoutEffect(() => {
    if (wordsSpoken && !isOverview) sayWord(entry, languages)
    return hush
  }, [at, isOverview])

  function turn(by: number): void {
    show((now) => {
      if (now.isOverview)
        return by < 0 ? { ...now, isOverview: false } : { ...now, at: first + stretch.length }
      return now.at + by < entries.length
        ? { ...now, at: Math.max(0, now.at + by) }
        : { ...now, isOverview: true }
    })
  }

  return (
    <div ref={ref} class="deck">
      {!isOverview && <Card entry={entry} among={entries} languages={languages} onTurn={turn} />}
      <div class="overview" hidden={!isOverview}>
        <WordCards entries={stretch} onPress={(_, index) => show({ at: first + index, isOverview: false })} />
      </div>
      {wordsSpoken && <NoVoice languages={languages} />}
      <div class="deck-tools">
        <Button
          look="round"
          icon="back"
          label={text.previousCard}
          keys="ArrowLeft ArrowUp PageUp"
          action="previous-card"
          disabled={at === 0 && !isOverview}
          onClick={() => turn(-1)}
        />
        <span class="deck-count">
          {isOverview ? `${first + 1}–${first + stretch.length}` : at + 1} / {entries.length}
        </span>
        <Button
          look="round"
          icon="next"
          label={text.nextCard}
          keys="ArrowRight ArrowDown PageDown"
          action="next-card"
          disabled={isOverview && !hasMore}
          onClick={() => turn(1)}
        />
        <Button
          label={isOverview ? text.oneCard : text.overview}
          action="overview"
          onClick={() => show({ at, isOverview: !isOverview })}
        />
        <FullScreenButton />
      </div>
    </div>
  )
}
