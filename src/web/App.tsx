import type { JSX } from 'preact'
import { route } from './router.ts'
import { Scenery } from './scenery/Scenery.tsx'
import { Home } from './screens/home/Home.tsx'
import { PlayScreen } from './screens/play/PlayScreen.tsx'
import { storageTroubles } from './storage/shelf.ts'
import { lazy } from './ui/lazy.tsx'
import { Notices } from './ui/Notices.tsx'

const StorageWarning = lazy(async () => (await import('./storage/StorageWarning.tsx')).StorageWarning)
const OtherScreen = lazy(async () => (await import('./screens/OtherScreen.tsx')).OtherScreen)

export function App(): JSX.Element {
  const { screen } = route.value
  return (
    <>
      <Scenery />
      {screen === '' ? <Home /> : screen === 'play' ? <PlayScreen /> : <OtherScreen name={screen} />}
      {storageTroubles.value.length > 0 && <StorageWarning />}
      <Notices />
    </>
  )
}
