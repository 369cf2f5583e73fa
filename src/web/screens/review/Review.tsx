import './review.css'
import { type ReadonlySignal, useComputed, useSignal, useSignalEffect } from '@preact/signals'
import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { type Line, pairPlayed } from '../../../game/line.ts'
import type { Pair } from '../../../rules/board.ts'
import { openPairs } from '../../../rules/moves.ts'
import type { Slide } from '../../../rules/slide.ts'
import { Board } from '../../board/Board.tsx'
import type { Highlight, Scene } from '../../board/view.ts'
import { ZoomButton } from '../../board/ZoomButton.tsx'
import { common } from '../../i18n/common.ts'
import { titles } from '../../i18n/titles.ts'
import { t } from '../../i18n/translate.ts'
import type { Viewing } from '../../play/cover.ts'
import { currentFit, type FaceOf } from '../../play/faces.ts'
import { Button } from '../../ui/Button.tsx'
import { examine, type Findings } from './findings.ts'
import { Scrubber } from './Scrubber.tsx'
import { text } from './text.ts'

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

interface SummaryProps {
  readonly findings: Findings | null
  readonly onStep: (step: number) => void
}

function Summary({ findings, onStep }: SummaryProps): JSX.Element {
  return (
    <div class="review-summary" role="status">
      {findings?.turns.map(({ step, proved }) => (
        <Button
          key={step}
          icon="flag"
          label={(proved ? text.lostAt : text.winnableUntil)(step + 1)}
          action="show-mistake"
          onClick={() => onStep(step)}
        />
      ))}
      {!findings?.turns.length && t(text[findings?.otherwise ?? 'searching'])}
    </div>
  )
}

interface ReviewProps extends Viewing {
  readonly slide: Slide
  readonly faces: ReadonlySignal<FaceOf>
  /** The play time of each position, for playing through at the pace of the game. */
  readonly times?: readonly number[]
  readonly onBack: () => void
}

/** Steps through a line of play: a finished board with its mistakes, a solution, or a friend's game. */
export function Review({ purpose, line, slide, faces, times, onBack }: ReviewProps): JSX.Element {
  const last = line.length - 1
  const step = useSignal(0)
  const playing = useSignal(purpose !== 'review')
  const showsOpen = useSignal(purpose === 'review')
  const findings = useSignal<Findings | null>(null)
  const open = useComputed((): readonly Pair[] => openPairs(line[step.value]!.board))
  const highlights = useComputed(() => highlightsAt(line, step.value, findings.value))
  const scene = useComputed(
    (): Scene => ({
      position: line[step.value]!,
      faceOf: faces.value,
      fit: currentFit.value,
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

  useEffect(() => {
    let wanted = purpose === 'review'
    if (wanted) {
      void examine(line, slide, () => wanted).then((found) => {
        findings.value = found
        // Straight to the point, unless the player is already looking about.
        if (step.peek() === 0 && !playing.peek()) step.value = found.turns.at(-1)?.step ?? 0
      })
    }
    return () => {
      wanted = false
    }
  }, [line])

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
        <ZoomButton look="round" />
        {purpose === 'review' && <Summary findings={findings.value} onStep={goTo} />}
      </header>
      <Board scene={scene} />
      <footer class="review-controls">
        <Scrubber step={step} last={last} playing={playing} onStep={goTo} />
        <div class="review-legend">
          {highlights.value.map(({ tone }) => (
            <span key={tone} data-legend={tone}>
              {t(text.tones[tone as keyof typeof text.tones])}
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
