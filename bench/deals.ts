import { deal, SLIDES, type Slide } from '../src/index.ts'
import { seededRandom } from '../src/solver/random.ts'
import { plainSearch, shuffledBoard } from '../src/solver/search/testing/samples.ts'
import { type Benchmark, type Clock, deadline, quantile, timed, times } from './measure.ts'

type Size = { readonly cols: number; readonly rows: number; readonly kinds: number }

const DEALS_PER_SLIDE = 200
const WARM_UP_DEALS = 10
const REFERENCE_MS_PER_SHUFFLE = 25
const REFERENCE_MS_PER_DEAL = 500

export const dealBenchmarks: Benchmark[] = [
  dealBenchmark({ cols: 18, rows: 8, kinds: 36 }, 'median', 0.5, 1.5),
  dealBenchmark({ cols: 30, rows: 16, kinds: 42 }, 'p99', 0.99, 16),
]

function dealBenchmark(size: Size, statistic: string, share: number, targetMs: number): Benchmark {
  return {
    name: `deal-${size.cols}x${size.rows}`,
    work: `Winnable ${size.cols}×${size.rows} deal, ${size.kinds} kinds, ${statistic}`,
    target: `≤ ${targetMs} ms`,
    run(clock) {
      for (const slide of SLIDES)
        times(WARM_UP_DEALS, (index) => deal({ ...size, slide, seed: `warm ${index}` }))
      const bySlide = SLIDES.map((slide) => {
        const durations = times(DEALS_PER_SLIDE, (index) =>
          timed(clock, () => deal({ ...size, slide, seed: `deal ${index}` })),
        )
        return quantile(durations, share)
      })
      const worst = Math.max(...bySlide)
      const references = SLIDES.map((slide) => timed(clock, () => shuffleUntilSolved(clock, size, slide)))
      const reference = quantile(references, share)
      return {
        measured: `${worst.toFixed(2)} ms (${SLIDES[bySlide.indexOf(worst)]})`,
        passed: worst <= targetMs,
        reference:
          reference < REFERENCE_MS_PER_DEAL ? `${reference.toFixed(0)} ms` : `> ${REFERENCE_MS_PER_DEAL} ms`,
        sample: `${DEALS_PER_SLIDE} per slide; reference 1 per slide`,
      }
    },
  }
}

function shuffleUntilSolved(clock: Clock, { cols, rows, kinds }: Size, slide: Slide): void {
  const random = seededRandom(slide)
  const isLate = deadline(clock, REFERENCE_MS_PER_DEAL)
  while (!isLate()) {
    const board = shuffledBoard(cols, rows, kinds, random)
    if (plainSearch(board, slide, deadline(clock, REFERENCE_MS_PER_SHUFFLE)).status === 'solved') return
  }
}
