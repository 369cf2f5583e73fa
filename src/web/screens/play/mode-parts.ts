import type { ComponentType } from 'preact'
import type { ModeId, Stage } from '../../../game/modes/stage.ts'
import type { Run } from '../../../game/run.ts'
import { lazy } from '../../ui/lazy.tsx'

export interface PartProps<S extends Stage = Stage> {
  readonly run: Run
  readonly stage: S
}

/** What a mode adds to the one play screen. Each part is fetched when it is first shown. */
interface ModeParts<S extends Stage> {
  /** The body of the dialog before the board begins, for a mode that is `introduced`. */
  readonly Intro?: ComponentType<PartProps<S>>
  /** In the status line, throughout play. */
  readonly Banner?: ComponentType<PartProps<S>>
  /** In the dialog of a cleared board that ends its game. It includes the main button. */
  readonly Outcome?: ComponentType<PartProps<S>>
  /** In the game-over dialog, after the cause. */
  readonly Defeat?: ComponentType<PartProps<S>>
}

const MODE_PARTS: { readonly [Id in ModeId]?: ModeParts<Extract<Stage, { mode: Id }>> } = {
  daily: { Outcome: lazy(async () => (await import('../daily/DailyOutcome.tsx')).DailyOutcome) },
  free: { Outcome: lazy(async () => (await import('../free/FreeOutcome.tsx')).FreeOutcome) },
  endgame: {
    Outcome: lazy(async () => (await import('../endgames/EndgameOutcome.tsx')).EndgameOutcome),
    Defeat: lazy(async () => (await import('../endgames/EndgameDefeat.tsx')).EndgameDefeat),
  },
  challenge: {
    Banner: lazy(async () => (await import('../challenge/Track.tsx')).Track, { optional: true }),
    Outcome: lazy(async () => (await import('../challenge/RaceResult.tsx')).RaceOutcome),
    Defeat: lazy(async () => (await import('../challenge/RaceResult.tsx')).RaceResult),
  },
  journey: {
    Intro: lazy(async () => (await import('../journey/JourneyIntro.tsx')).JourneyIntro),
    Banner: lazy(async () => (await import('../journey/Par.tsx')).Par, { optional: true }),
    Outcome: lazy(async () => (await import('../journey/JourneyOutcome.tsx')).JourneyOutcome),
  },
  words: {
    Intro: lazy(async () => (await import('../words/Cards.tsx')).NewWords),
    Banner: lazy(async () => (await import('../words/Tutor.tsx')).Tutor, { optional: true }),
    Outcome: lazy(async () => (await import('../words/RoundResult.tsx')).RoundOutcome),
    Defeat: lazy(async () => (await import('../words/RoundResult.tsx')).RoundResult),
  },
  arcade: {
    Intro: lazy(async () => (await import('../arcade/ArcadeIntro.tsx')).ArcadeIntro),
    Outcome: lazy(async () => (await import('../arcade/ArcadeEnding.tsx')).ArcadeEnding),
  },
}

export function partsOf({ mode }: Stage): ModeParts<Stage> {
  return (MODE_PARTS[mode] ?? {}) as ModeParts<Stage>
}
