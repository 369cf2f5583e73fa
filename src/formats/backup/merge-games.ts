import { isAmong, isBeyondMemory } from '../../game/ended.ts'
import { levelOf } from '../../game/modes/stage.ts'
import { hasEnded } from '../../game/run.ts'
import type { Save } from '../save.ts'
import type { Belongings } from './backup.ts'

/** What becomes of a backup's saved game. Only the first two are taken. */
export type Fate = 'new' | 'further' | 'already-here' | 'finished' | 'other-game-here' | 'too-old'

/** By the run's own time: merely looking at a paused game saves it anew, and two devices' clocks differ. */
function isFurther({ run }: Save, { run: than }: Save): boolean {
  const lead = levelOf(run.stage) - levelOf(than.stage) || run.game.state.at - than.game.state.at
  return (lead || run.game.log.length - than.game.log.length) > 0
}

export function fateOf(save: Save, { games, records }: Belongings): Fate {
  const { id, stage } = save.run
  const here = games.find(({ run }) => run.stage.mode === stage.mode)
  const unfinished = here && !hasEnded(here.run) ? here : null
  if (unfinished?.run.id === id)
    return hasEnded(save.run) || isFurther(save, unfinished) ? 'further' : 'already-here'
  const ended = records.ended[stage.mode] ?? []
  if (hasEnded(save.run) || here?.run.id === id || isAmong(ended, id)) return 'finished'
  if (isBeyondMemory(ended, save.savedAt)) return 'too-old'
  return unfinished ? 'other-game-here' : 'new'
}

export function mergeGames(ours: Belongings, theirs: readonly Save[]): Save[] {
  const taken = theirs.filter((save) => ['new', 'further'].includes(fateOf(save, ours)))
  return [...new Map([...ours.games, ...taken].map((save) => [save.run.stage.mode, save])).values()]
}
