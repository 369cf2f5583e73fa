import { computed, effect, signal } from '@preact/signals'
import { type ComponentType, type JSX, render } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { pickLanguage } from '../../formats/phrase.ts'
import { MODES, type ModeId, type StageOf } from '../../modes/modes.ts'
import { configureSound, listenForSound } from '../audio/sound.ts'
import { loadTileSet, tileSet } from '../board/tiles.ts'
import { missingParts } from '../browser/connection.ts'
import { listenForTransfers, type Transfer } from '../browser/listen.ts'
import { followRoute, go, type Route, route } from '../browser/router.ts'
import { isDark, isLarge, systemIsDark } from '../browser/system.ts'
import { language } from '../i18n/translate.ts'
import * as everyView from '../modes/all.ts'
import { Games, GamesContext, useGames } from '../play/games.ts'
import type { ModeView, ModeViews } from '../play/mode-view.ts'
import { type PausePages, PlayScreen } from '../play/PlayScreen.tsx'
import type { PlaceName } from '../scenery/places/places.ts'
import { Scenery } from '../scenery/Scenery.tsx'
import { realClock } from '../session/session.ts'
import { reshuffleInWorker, Solver, searchInWorker } from '../session/solver.ts'
import { openDevice } from '../storage/store.ts'
import { browserBackend } from '../storage/texts.ts'
import { listenForShortcuts } from '../ui/Button.tsx'
import { lazyFrom } from '../ui/lazy.tsx'
import { forgetAnnouncement, Notices, WarningContext } from '../ui/Notices.tsx'
import { ignoreStrayInput } from '../ui/stray-input.ts'
import { catchCrashes } from './crash.ts'
import { Home } from './Home.tsx'
import { ConnectionDialog, isWaitingForConnection } from './offline/ConnectionDialog.tsx'
import { loadTheRest } from './offline/site.ts'

const VIEWS_BY_ID: { readonly [Id in ModeId]: ModeView<StageOf<Id>> } = everyView

/** A view is only ever handed the stages of its own mode. */
const VIEWS = new Map([...MODES.keys()].map((id) => [id, VIEWS_BY_ID[id as ModeId]])) as ModeViews

const help = lazyFrom(() => import('./help/Help.tsx'))
const settings = lazyFrom(() => import('./Settings.tsx'))
const AlbumPage = lazyFrom(() => import('./album/AlbumPage.tsx'))('AlbumPage')
const StorageWarning = lazyFrom(() => import('./StorageWarning.tsx'))('StorageWarning', { optional: true })
const PAUSE_PAGES: PausePages = { help: help('Help'), settings: settings('SettingsForm') }

/** What was dropped or pasted, until the Open page takes it. */
const incoming = signal<Transfer | null>(null)
const OpenPage = lazyFrom(() => import('./Open.tsx'))('OpenPage')

function Play(): JSX.Element | null {
  const games = useGames()
  const mode = route.value.part
  useLayoutEffect(() => {
    if (games.session.peek()?.run.peek().mode.id !== mode && !games.openSaved((run) => run.mode.id === mode))
      go('')
  }, [mode])
  useLayoutEffect(() => () => games.close(), [])
  const session = games.session.value
  useLayoutEffect(() => void (games.session.peek() || go('')), [games.store])
  return session && <PlayScreen key={session} session={session} pages={PAUSE_PAGES} />
}

/** An address that names none of these shows the home screen. */
const SCREENS = new Map<string, ComponentType>([
  ['play', Play],
  ['open', () => <OpenPage incoming={incoming} />],
  ['help', help('HelpPage')],
  ['settings', settings('SettingsPage')],
  ['album', AlbumPage],
  ['heroes', AlbumPage],
  ['statistics', AlbumPage],
  ['more', lazyFrom(() => import('./More.tsx'))('MorePage')],
  ['games', lazyFrom(() => import('./SavedGames.tsx'))('SavedGamesPage')],
  ['players', lazyFrom(() => import('./Players.tsx'))('PlayersPage')],
  ['about', lazyFrom(() => import('./About.tsx'))('AboutPage')],
  ...[...VIEWS.values()].flatMap(({ routes = {} }) => Object.entries(routes)),
])

/** The screens and games that share a backdrop. The first names the place that they all show. */
const SCREENS_BY_PLACE = [
  ['classic'],
  ['relax', 'free', 'paint'],
  ['versus', 'match'],
  ['words', 'list', 'class', 'handout'],
  ['daily'],
  ['album', 'heroes', 'statistics'],
] as const

function backdropOf({ screen, part, query }: Route): PlaceName | undefined {
  // A first visit may begin with a Classic game or a link to a Custom one. They keep the landscape, so nothing is fetched.
  if (screen === 'free' && query.toString()) return undefined
  const name = screen === 'play' && part !== 'classic' && part !== 'free' ? part : screen
  const door = VIEWS.get(name)?.door ?? name
  return SCREENS_BY_PLACE.find((names: readonly string[]) => names.includes(door))?.[0]
}

function App(): JSX.Element {
  const games = useGames()
  const Screen = SCREENS.get(route.value.screen) ?? Home
  const stage = games.session.value?.run.peek().stage
  const inPlay = ['play', 'match'].includes(route.value.screen)
  useLayoutEffect(() => (inPlay ? forgetAnnouncement : undefined), [inPlay])
  return (
    <WarningContext.Provider value={games.store.texts.troubles.value.length > 0 && <StorageWarning />}>
      <Scenery
        term={(stage && games.viewOf(stage).term?.(stage)) ?? null}
        place={backdropOf(route.value)}
        inPlay={inPlay}
      />
      <Screen />
      {/* Opened anew for each missing part, so that it lies over the dialog which that part belongs in. */}
      {isWaitingForConnection(games) && <ConnectionDialog key={missingParts.value} />}
      <Notices />
    </WarningContext.Provider>
  )
}

/** Keeps the language, theme, sound and tiles in step with the settings. */
function followSettings(games: Games): void {
  const settings = computed(() => games.store.settings.value)
  const root = document.documentElement
  effect(() => {
    const chosen = settings.value
    const dark = chosen.theme === 'system' ? systemIsDark.value : chosen.theme === 'dark'
    root.lang = language.value =
      chosen.language === 'system' ? pickLanguage(navigator.languages) : chosen.language
    isDark.value = dark
    isLarge.value = root.toggleAttribute('data-large', chosen.large)
    if (chosen.large) import('./large.css').catch(() => {})
    root.dataset.theme = dark ? 'dark' : 'light'
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', dark ? '#141b22' : '#f3ead6')
    configureSound(chosen)
  })
  const photos = computed(() => {
    const { photoTiles } = settings.value
    return photoTiles ? games.store.device.lists.value.find(({ id }) => id === photoTiles) : undefined
  })
  const wanted = computed(
    () => `${settings.value.tileSet} ${settings.value.numerals} ${photos.value?.entries}`,
  )
  // Until the chosen set comes, or if it cannot, the one before stays in use.
  wanted.subscribe(async (asked) => {
    const list = photos.value
    const loading = list
      ? import('../pictures/faces.ts').then(({ photoTiles }) => photoTiles(list))
      : loadTileSet(settings.value.tileSet, settings.value)
    const set = await loading.catch(() => null)
    if (set && asked === wanted.peek()) tileSet.value = set
  })
}

/** Makes way when the player has been deleted, in any tab, and has what lay unseen in storage merged. */
function followDevice(games: Games): void {
  const { device, texts } = games.store
  effect(() => {
    if (!games.store.player) games.switchTo(device.lastUsed)
  })
  texts.unseen.subscribe(({ size }) => {
    if (size > 0)
      import('../storage/backups.ts').then(
        ({ mergeUnseen }) => mergeUnseen(device),
        () => {},
      )
  })
}

/** The one place where the page's parts are made and handed to each other. */
export async function startApp(): Promise<void> {
  let games: Games | undefined
  catchCrashes(() => games?.session.peek()?.pause())
  const device = await openDevice(browserBackend(), MODES)
  games = new Games(device.lastUsed, VIEWS, new Solver(searchInWorker, reshuffleInWorker), realClock)
  followSettings(games)
  followDevice(games)
  followRoute()
  listenForSound()
  listenForShortcuts()
  ignoreStrayInput()
  listenForTransfers(
    () => ['', 'open'].includes(route.peek().screen),
    (...transfer) => {
      incoming.value = transfer
      if (route.peek().screen !== 'open' || route.peek().part) go('open')
    },
  )
  for (const view of VIEWS.values()) view.onLoad?.()
  render(
    <GamesContext.Provider value={games}>
      <App />
    </GamesContext.Provider>,
    document.getElementById('app')!,
  )
  loadTheRest(games)
}
