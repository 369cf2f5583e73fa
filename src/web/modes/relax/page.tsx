import '../../board/season-tiles.ts'
import type { JSX } from 'preact'
import { useLayoutEffect, useMemo } from 'preact/hooks'
import { type RelaxStage, relax } from '../../../modes/relax/relax.ts'
import { isCramped, levelReached, readRelaxLink, relaxStage } from '../../../modes/relax/stages.ts'
import { go, route } from '../../browser/router.ts'
import { randomId } from '../../browser/system.ts'
import { t } from '../../i18n/translate.ts'
import { useGames, useStore } from '../../play/games.ts'
import type { Store } from '../../storage/store.ts'
import { Button } from '../../ui/Button.tsx'
import { Page } from '../../ui/Page.tsx'
import { Problem } from '../../ui/Problem.tsx'
import { lettering } from './names.ts'
import { text } from './text.ts'

/** A fresh deal of the level that the player has reached, on a shape that suits them and their window. */
export function ownStage({ records, settings }: Store): RelaxStage {
  const small = settings.value.large || isCramped(innerWidth, innerHeight)
  return relaxStage({ level: levelReached(records.value), seed: randomId(), linked: false, small })
}

export function OwnLevelButton({ look }: { readonly look: 'primary' | 'quiet' }): JSX.Element {
  const label = text.ownLevel(levelReached(useStore().records.value))
  return <Button look={look} label={label} action="own-level" onClick={() => go(relax.id)} />
}

/** Leads straight into play, which takes its place in the history. It is seen only to explain a bad link. */
export function Entrance(): JSX.Element | null {
  const games = useGames()
  const { query } = route.value
  const { stage, error } = useMemo((): { stage?: RelaxStage; error?: unknown } => {
    // Chat programs add parameters of their own to a plain address.
    if (!query.has('level') && !query.has('seed')) return { stage: ownStage(games.store) }
    try {
      return { stage: readRelaxLink((name) => query.get(name), randomId()) }
    } catch (error) {
      return { error }
    }
  }, [query])
  useLayoutEffect(() => stage && games.start(stage), [stage])
  if (stage) return null
  return (
    <Page title={lettering.title}>
      <Problem error={error} />
      <p class="note">{t(text.linkForm)}</p>
      <OwnLevelButton look="primary" />
    </Page>
  )
}

export function Help(): JSX.Element {
  return (
    <>
      <p>{t(text.help)}</p>
      <Button label={text.makeYourOwn} action="free" onClick={() => go('free')} />
    </>
  )
}
