import './review.css'
import { type ReadonlySignal, type Signal, useComputed, useSignal, useSignalEffect } from '@preact/signals'
import type { JSX } from 'preact'
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks'
import type { Phrase, Phrasebook } from '../../formats/phrase.ts'
import type { Line } from '../../game/game.ts'
import { pairPlayed, stretchesOf } from '../../game/line.ts'
import type { Pair } from '../../rules/board.ts'
import { openPairs } from '../../rules/link.ts'
import type { Slide } from '../../rules/slide.ts'
import type { TurningPoint } from '../../solver/analysis.ts'
import { Board, ZoomButton } from '../board/Board.tsx'
import type { Fit } from '../board/layout.ts'
import type { FaceOf } from '../board/tiles.ts'
import { BoardView, type Highlight, type Scene } from '../board/view.ts'
import { common } from '../i18n/common.ts'
import { titles } from '../i18n/titles.ts'
import { t } from '../i18n/translate.ts'
import { examine, type Findings } from '../session/hindsight.ts'
import type { Viewing } from '../session/session.ts'
import { A_MOMENT_MS } from '../session/solver.ts'
import { Button } from '../ui/Button.tsx'
import { useGames } from './games.ts'

const text = {
  step: (step: number, last: number): Phrase => [
    `Step ${step} of ${last}`,
    `第 ${step} / ${last} 步`,
    `第 ${step} / ${last} 步`,
  ],
  position: ['Position', '进度', '進度'],
  previous: ['Previous step', '上一步', '上一步'],
  next: ['Next step', '下一步', '下一步'],
  play: ['Play through', '自动播放', '自動播放'],
  stop: ['Stop', '停止', '停止'],
  reshuffled: ['Reshuffled here', '在这里洗了牌', '在這裡洗了牌'],
  open: (count: number): Phrase => [`Pairs to choose from: ${count}`, `可连 ${count} 对`, `可連 ${count} 對`],
  tones: {
    played: ['Played', '这一步', '這一步'],
    mistake: ['The losing move', '败着', '敗著'],
    hint: ['This would have won', '这样连能赢', '這樣連能贏'],
  },
  deadEnd: ['Into a dead end', '走进死局', '走進死局'],
  searchLonger: ['Think longer', '再多想一会儿', '再多想一會兒'],
  searchingLonger: ['Thinking it through…', '正在细想…', '正在細想…'],
  searching: ['Looking for the turning point…', '正在寻找败着…', '正在尋找敗著…'],
  flawless: ['None of these moves lost the board.', '这几步都没有走错。', '這幾步都沒有走錯。'],
  neverWinnable: [
    'This board could not be won from the start.',
    '这一局从一开始就无解。',
    '這一局從一開始就無解。',
  ],
  neededReshuffle: [
    'This board needed a reshuffle from the start.',
    '这一局从一开始就非洗牌不可。',
    '這一局從一開始就非洗牌不可。',
  ],
  unsure: [
    'It is hard to say where it went wrong.',
    '一时看不出是哪一步走错了。',
    '一時看不出是哪一步走錯了。',
  ],
  lostAt: (move: number): Phrase => [`Move ${move} lost the game`, `败在第 ${move} 步`, `敗在第 ${move} 步`],
  forcedReshuffle: (move: number): Phrase => [
    `Move ${move} made a reshuffle necessary`,
    `第 ${move} 步之后只能靠洗牌`,
    `第 ${move} 步之後只能靠洗牌`,
  ],
  winnableUntil: (move: number): Phrase => [
    `Winnable before move ${move}; not sure after`,
    `第 ${move} 步之前有解，之后难说`,
    `第 ${move} 步之前有解，之後難說`,
  ],
} satisfies Phrasebook

interface ScrubberProps {
  readonly step: Signal<number>
  readonly last: number
  readonly playing: Signal<boolean>
  readonly onStep: (step: number) => void
}

function Scrubber({ step, last, playing, onStep }: ScrubberProps): JSX.Element {
  const slider = useRef<HTMLInputElement>(null)
  useLayoutEffect(() => slider.current?.focus(), [])

  function togglePlaying(): void {
    const wasPlaying = playing.value
    if (step.value === last) onStep(0)
    playing.value = !wasPlaying
  }

  return (
    <div class="scrubber">
      <Button
        look="round"
        icon="back"
        label={text.previous}
        keys="ArrowLeft"
        action="step-back"
        onClick={() => onStep(step.value - 1)}
      />
      <Button
        look="round"
        icon={playing.value ? 'pause' : 'play'}
        label={playing.value ? text.stop : text.play}
        keys="P"
        action="play-through"
        onClick={togglePlaying}
      />
      <Button
        look="round"
        icon="next"
        label={text.next}
        keys="ArrowRight"
        action="step-on"
        onClick={() => onStep(step.value + 1)}
      />
      <input
        ref={slider}
        type="range"
        max={last}
        value={step.value}
        aria-label={t(text.position)}
        aria-valuetext={t(text.step(step.value, last))}
        onInput={(event) => onStep(event.currentTarget.valueAsNumber)}
      />
      <span class="scrubber-count" aria-hidden="true">
        {step.value} / {last}
      </span>
    </div>
  )
}

const STEP_MS = 750
/** At a player's own pace, no step is too quick to see and no long think is sat through. */
const QUICKEST_MS = 150
const SLOWEST_MS = 5000

function msAfter(step: number, times: readonly number[] | undefined): number {
  return times ? Math.max(QUICKEST_MS, Math.min(SLOWEST_MS, times[step + 1]! - times[step]!)) : STEP_MS
}

function highlightsAt(line: Line, step: number, findings: Findings | null): Highlight[] {
  const pair = pairPlayed(line, step)
  if (!pair) return []
  const turn = findings?.turns.find((each) => each.step === step)
  const played: Highlight = { pair, tone: turn?.proved ? 'mistake' : 'played' }
  return turn ? [played, { pair: turn.moves[0]!, tone: 'hint' }] : [played]
}

/** A dead end that a reshuffle got the player out of did not lose the game. */
function isReshuffledAfter(line: Line, step: number): boolean {
  return stretchesOf(line).some(([first]) => first > step)
}

/** Each request allows every search this many times as long, up to a limit. */
const LONGER = 4
const LONGEST_MS = 45_000

interface SummaryProps {
  readonly line: Line
  readonly findings: Findings | null
  readonly isSearching: boolean
  readonly onStep: (step: number) => void
  readonly onSearchLonger: () => void
}

function Summary({ line, findings, isSearching, onStep, onSearchLonger }: SummaryProps): JSX.Element {
  const { turns = [], otherwise = 'searching', isOpen = false } = findings ?? {}
  const verdict = otherwise === 'neverWinnable' && isReshuffledAfter(line, 0) ? 'neededReshuffle' : otherwise
  function labelOf({ step, proved }: TurningPoint): Phrase {
    if (!proved) return text.winnableUntil(step + 1)
    return (isReshuffledAfter(line, step) ? text.forcedReshuffle : text.lostAt)(step + 1)
  }
  return (
    <div class="review-summary" role="status">
      {turns.map((turn) => (
        <Button
          key={turn.step}
          icon="flag"
          label={labelOf(turn)}
          action="show-mistake"
          onClick={() => onStep(turn.step)}
        />
      ))}
      {turns.length === 0 && <p>{t(text[verdict])}</p>}
      {isOpen && (
        <Button
          icon="review"
          label={isSearching ? text.searchingLonger : text.searchLonger}
          action="search-longer"
          onClick={onSearchLonger}
        />
      )}
    </div>
  )
}

interface ReviewProps extends Viewing {
  readonly slide: Slide
  readonly faces: ReadonlySignal<FaceOf>
  readonly fit?: Fit
  readonly stones?: Scene['stones']
  readonly onBack: () => void
}

/** Steps through a line of play: a finished board with its mistakes, a solution, or a friend's game. */
export function Review({
  purpose,
  line,
  slide,
  faces,
  fit = 'pictures',
  stones,
  times,
  onBack,
}: ReviewProps): JSX.Element {
  const { solver } = useGames()
  const view = useMemo(() => new BoardView(), [])
  const last = line.length - 1
  const step = useSignal(0)
  const playing = useSignal(purpose !== 'review')
  const showsOpen = useSignal(purpose === 'review')
  const findings = useSignal<Findings | null>(null)
  const isSearching = useSignal(false)
  const isShown = useRef(true)
  const allowedMs = useRef(A_MOMENT_MS)
  const open = useComputed((): readonly Pair[] => openPairs(line[step.value]!.board))
  const highlights = useComputed(() => highlightsAt(line, step.value, findings.value))
  const scene = useComputed(
    (): Scene => ({
      position: line[step.value]!,
      faceOf: faces.value,
      fit,
      stones,
      hidden: false,
      selected: null,
      highlights: [
        ...(showsOpen.value ? open.value : []).map((pair): Highlight => ({ pair, tone: 'open' })),
        ...highlights.value,
      ],
    }),
  )

  function goTo(wanted: number): void {
    playing.value = false
    step.value = Math.max(0, Math.min(last, wanted))
  }

  async function search(): Promise<void> {
    if (isSearching.peek()) return
    isSearching.value = true
    const resting = findings.peek()?.turns.at(-1)?.step ?? 0
    const found = await examine(solver, line, slide, () => isShown.current, allowedMs.current)
    allowedMs.current = Math.min(LONGEST_MS, allowedMs.current * LONGER)
    findings.value = found
    isSearching.value = false
    // Straight to the point, unless the player is already looking about.
    if (step.peek() === resting && !playing.peek()) step.value = found.turns.at(-1)?.step ?? resting
  }

  useEffect(() => {
    if (purpose === 'review') void search()
    return () => {
      isShown.current = false
    }
  }, [])

  useSignalEffect(() => {
    if (step.value === last) playing.value = false
    const timer = playing.value ? setTimeout(() => step.value++, msAfter(step.value, times)) : undefined
    return () => clearTimeout(timer)
  })

  return (
    <main class="play review" data-review={purpose}>
      <header class="review-header">
        <Button look="round" icon="back" label={common.back} keys="Escape" action="back" onClick={onBack} />
        <h1 class="brush">{t(titles[purpose])}</h1>
        <ZoomButton view={view} look="round" />
        {purpose === 'review' && (
          <Summary
            line={line}
            findings={findings.value}
            isSearching={isSearching.value}
            onStep={goTo}
            onSearchLonger={search}
          />
        )}
      </header>
      <Board view={view} scene={scene} />
      <footer class="review-controls">
        <Scrubber step={step} last={last} playing={playing} onStep={goTo} />
        <div class="review-legend">
          {highlights.value.map(({ tone }) => (
            <span key={tone} data-legend={tone}>
              {t(
                tone === 'mistake' && isReshuffledAfter(line, step.value)
                  ? text.deadEnd
                  : text.tones[tone as keyof typeof text.tones],
              )}
            </span>
          ))}
          {step.value < last && highlights.value.length === 0 && <span>{t(text.reshuffled)}</span>}
          <label data-legend="open">
            {t(text.open(open.value.length))}
            <input
              type="checkbox"
              checked={showsOpen.value}
              onChange={(event) => {
                showsOpen.value = event.currentTarget.checked
              }}
            />
          </label>
        </div>
      </footer>
    </main>
  )
}
