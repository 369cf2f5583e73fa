import '../../board/season-tiles.ts'
import './relax.css'
import type { JSX } from 'preact'
import { useLayoutEffect, useMemo } from 'preact/hooks'
import { ideaOf } from '../../../modes/relax/plan.ts'
import { LAST_NEW, type RelaxStage, ROUND, relax } from '../../../modes/relax/relax.ts'
import { isCramped, levelReached, readRelaxLink, relaxStage } from '../../../modes/relax/stages.ts'
import { MarkIcon } from '../../board/marks/MarkIcon.tsx'
import { MARK_TEXTS } from '../../board/marks/text.ts'
import { Picture } from '../../board/Picture.tsx'
import { go, route } from '../../browser/router.ts'
import { randomId } from '../../browser/system.ts'
import { t } from '../../i18n/translate.ts'
import { StartStage } from '../../play/buttons.tsx'
import { useGames } from '../../play/games.ts'
import type { Store } from '../../storage/store.ts'
import { Button } from '../../ui/Button.tsx'
import { DoorPage } from '../../ui/DoorPage.tsx'
import { Problem } from '../../ui/Problem.tsx'
import { lettering } from './names.ts'
import { stoneLooksOf } from './stones.ts'
import { text } from './text.ts'

/** A fresh deal of the level that the player has reached, on a shape that suits them and their window. */
export function ownStage({ records, settings }: Store): RelaxStage {
  const small = settings.value.large || isCramped(innerWidth, innerHeight)
  return relaxStage({ level: levelReached(records.value), seed: randomId(), linked: false, small })
}

/** Each mark, with the level that brings it. */
const FIRST_LEVELS = Array.from({ length: LAST_NEW / ROUND }, (_, round) => (round + 1) * ROUND).flatMap(
  (level) => {
    const idea = ideaOf(level)
    return idea && idea !== 'stones' ? [[idea, level] as const] : []
  },
)

/** The marks that the levels have brought so far, and a dot for each that is still to come. */
function MarksMet({ level }: { readonly level: number }): JSX.Element {
  return (
    <ul class="relax-met" aria-label={t(text.met)}>
      {FIRST_LEVELS.map(([name, first]) =>
        first > level ? (
          <li key={name} aria-hidden="true" />
        ) : (
          <li key={name} title={t(MARK_TEXTS[name].name)}>
            <MarkIcon name={name} />
            <span class="unseen">{t(MARK_TEXTS[name].name)}</span>
          </li>
        ),
      )}
    </ul>
  )
}

function RelaxPage({ linkError }: { readonly linkError: unknown }): JSX.Element {
  const games = useGames()
  const level = levelReached(games.store.records.value)
  const fresh = useMemo(() => ownStage(games.store), [games.store, level])
  const stage = games.underWay(relax, relax.keyOf!(fresh))?.stage ?? fresh
  return (
    <DoorPage title={lettering.title} about={text.about} silk="peach">
      <Problem error={linkError} />
      {linkError !== null && <p class="note">{t(text.linkForm)}</p>}
      <div class="moon-gate">
        <Picture class="silhouette" board={stage.board} stones={stoneLooksOf(stage.level)} />
      </div>
      {level >= ROUND && <MarksMet level={level} />}
      <StartStage stage={stage} label={text.play(level)} />
      <Button look="quiet" icon="brush" label={text.makeYourOwn} action="free" onClick={() => go('free')} />
    </DoorPage>
  )
}

/** `#/relax` leads straight into play, which takes its place in the history. Home's door leads to the garden. */
export function Entrance(): JSX.Element | null {
  const games = useGames()
  const { part, query } = route.value
  const { stage, error = null } = useMemo((): { stage?: RelaxStage; error?: unknown } => {
    if (part === 'garden') return {}
    // Chat programs add parameters of their own to a plain address.
    if (!query.has('level') && !query.has('seed')) return { stage: ownStage(games.store) }
    try {
      return { stage: readRelaxLink((name) => query.get(name), randomId()) }
    } catch (error) {
      return { error }
    }
  }, [part, query])
  useLayoutEffect(() => stage && games.start(stage), [stage])
  return stage ? null : <RelaxPage linkError={error} />
}

export function Help(): JSX.Element {
  return (
    <>
      <p>{t(text.help)}</p>
      <Button label={text.makeYourOwn} action="free" onClick={() => go('free')} />
    </>
  )
}
