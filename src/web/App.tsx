import type { ComponentType, JSX } from 'preact'
import { route } from './router.ts'
import { Scenery } from './scenery/Scenery.tsx'
import { Home } from './screens/home/Home.tsx'
import { PlayScreen } from './screens/play/PlayScreen.tsx'
import { storageTroubles } from './storage/shelf.ts'
import { lazy } from './ui/lazy.tsx'
import { Notices } from './ui/Notices.tsx'

const StorageWarning = lazy(async () => (await import('./storage/StorageWarning.tsx')).StorageWarning)

const SCREENS = new Map<string, ComponentType>([
  ['play', PlayScreen],
  ['classic', lazy(async () => (await import('./screens/classic/ClassicPage.tsx')).ClassicPage)],
  ['arcade', lazy(async () => (await import('./screens/arcade/ArcadePage.tsx')).ArcadePage)],
  ['daily', lazy(async () => (await import('./screens/daily/DailyPage.tsx')).DailyPage)],
  ['journey', lazy(async () => (await import('./screens/journey/JourneyPage.tsx')).JourneyPage)],
  ['statistics', lazy(async () => (await import('./screens/statistics/StatisticsPage.tsx')).StatisticsPage)],
  ['endgame', lazy(async () => (await import('./screens/endgames/EndgamesPage.tsx')).EndgamesPage)],
  ['words', lazy(async () => (await import('./screens/words/WordsPage.tsx')).WordsPage)],
  ['list', lazy(async () => (await import('./screens/lists/ListPage.tsx')).ListPage)],
  ['handout', lazy(async () => (await import('./screens/lists/HandoutPage.tsx')).HandoutPage)],
  ['free', lazy(async () => (await import('./screens/free/FreePage.tsx')).FreePage)],
  ['open', lazy(async () => (await import('./screens/open/OpenPage.tsx')).OpenPage)],
  ['heroes', lazy(async () => (await import('./screens/heroes/HeroesPage.tsx')).HeroesPage)],
  ['help', lazy(async () => (await import('./screens/help/HelpPage.tsx')).HelpPage)],
  ['settings', lazy(async () => (await import('./screens/settings/Settings.tsx')).SettingsPage)],
  ['about', lazy(async () => (await import('./screens/about/AboutPage.tsx')).AboutPage)],
])

export function App(): JSX.Element {
  const Screen = SCREENS.get(route.value.screen) ?? Home
  return (
    <>
      <Scenery />
      <Screen />
      {storageTroubles.value.length > 0 && <StorageWarning />}
      <Notices />
    </>
  )
}
