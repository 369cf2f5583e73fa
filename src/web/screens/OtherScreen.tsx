import type { ComponentType, JSX } from 'preact'
import { lazy } from '../ui/lazy.tsx'
import { Home } from './home/Home.tsx'

const SCREENS = new Map<string, ComponentType>([
  ['classic', lazy(async () => (await import('./classic/ClassicPage.tsx')).ClassicPage)],
  ['arcade', lazy(async () => (await import('./arcade/ArcadePage.tsx')).ArcadePage)],
  ['daily', lazy(async () => (await import('./daily/DailyPage.tsx')).DailyPage)],
  ['journey', lazy(async () => (await import('./journey/JourneyPage.tsx')).JourneyPage)],
  ['statistics', lazy(async () => (await import('./statistics/StatisticsPage.tsx')).StatisticsPage)],
  ['endgame', lazy(async () => (await import('./endgames/EndgamesPage.tsx')).EndgamesPage)],
  ['words', lazy(async () => (await import('./words/WordsPage.tsx')).WordsPage)],
  ['list', lazy(async () => (await import('./lists/ListPage.tsx')).ListPage)],
  ['handout', lazy(async () => (await import('./lists/HandoutPage.tsx')).HandoutPage)],
  ['free', lazy(async () => (await import('./free/FreePage.tsx')).FreePage)],
  ['open', lazy(async () => (await import('./open/OpenPage.tsx')).OpenPage)],
  ['heroes', lazy(async () => (await import('./heroes/HeroesPage.tsx')).HeroesPage)],
  ['help', lazy(async () => (await import('./help/HelpPage.tsx')).HelpPage)],
  ['settings', lazy(async () => (await import('./settings/Settings.tsx')).SettingsPage)],
  ['about', lazy(async () => (await import('./about/AboutPage.tsx')).AboutPage)],
])

/** Any screen that a first board can do without. An address that names none shows the home screen. */
export function OtherScreen({ name }: { readonly name: string }): JSX.Element {
  const Screen = SCREENS.get(name) ?? Home
  return <Screen />
}
