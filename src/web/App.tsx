import type { JSX } from 'preact'
import { ConnectionDialog, isWaitingForConnection } from './offline/ConnectionDialog.tsx'
import { missingParts } from './offline/connection.ts'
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

export function App(): JSX.Element {
  const { screen } = route.value
  return (
    <>
      <Scenery />
      {screen === '' ? <Home /> : screen === 'play' ? <PlayScreen /> : <OtherScreen name={screen} />}
      {storageTroubles.value.length > 0 && <StorageWarning />}
      {/* Opened anew for each missing part, so that it lies over the dialog which that part belongs in. */}
      {isWaitingForConnection.value && <ConnectionDialog key={missingParts.value} />}
      <Notices />
    </>
  )
}
