import type { JSX } from 'preact'
import { useLayoutEffect, useMemo } from 'preact/hooks'
import { readFreeLink } from '../formats/free-link.ts'
import type { Stage } from '../game/modes/stage.ts'
import { ConnectionDialog, isWaitingForConnection } from './offline/ConnectionDialog.tsx'
import { missingParts } from './offline/connection.ts'
import { start } from './play/runs.ts'
import { randomId } from './random-id.ts'
import { route } from './router.ts'
import { Scenery } from './scenery/Scenery.tsx'
import { Home } from './screens/home/Home.tsx'
import { PlayScreen } from './screens/play/PlayScreen.tsx'
import { storageTroubles } from './storage/shelf.ts'
import { lazy } from './ui/lazy.tsx'
import { Notices } from './ui/Notices.tsx'

const StorageWarning = lazy(async () => (await import('./storage/StorageWarning.tsx')).StorageWarning, {
  optional: true,
})
const OtherScreen = lazy(async () => (await import('./screens/OtherScreen.tsx')).OtherScreen)

function linkedStage(query: URLSearchParams): Stage | null {
  try {
    return query.toString() ? readFreeLink((name) => query.get(name), randomId()) : null
  } catch {
    return null
  }
}

/** A link to a board starts it without fetching the Free play page, which is left to explain a bad link. */
function Free({ query }: { readonly query: URLSearchParams }): JSX.Element | null {
  const stage = useMemo(() => linkedStage(query), [query])
  useLayoutEffect(() => {
    if (stage) start(stage)
  }, [stage])
  return stage ? null : <OtherScreen name="free" />
}

function Screen(): JSX.Element {
  const { screen, query } = route.value
  if (screen === '') return <Home />
  if (screen === 'play') return <PlayScreen />
  return screen === 'free' ? <Free query={query} /> : <OtherScreen name={screen} />
}

export function App(): JSX.Element {
  return (
    <>
      <Scenery />
      <Screen />
      {storageTroubles.value.length > 0 && <StorageWarning />}
      {/* Opened anew for each missing part, so that it lies over the dialog which that part belongs in. */}
      {isWaitingForConnection.value && <ConnectionDialog key={missingParts.value} />}
      <Notices />
    </>
  )
}
