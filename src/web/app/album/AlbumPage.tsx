import './album.css'
import type { ComponentType, JSX } from 'preact'
import type { Phrase } from '../../../formats/phrase.ts'
import { go, goHome, route } from '../../browser/router.ts'
import { common } from '../../i18n/common.ts'
import { titles } from '../../i18n/titles.ts'
import { t } from '../../i18n/translate.ts'
import { Button } from '../../ui/Button.tsx'
import { lazyFrom } from '../../ui/lazy.tsx'
import { useArrival } from '../../ui/Page.tsx'
import { HeroBoards } from '../Heroes.tsx'
import { Statistics } from '../Statistics.tsx'
import { Seals } from './Seals.tsx'
import { text } from './text.ts'

/** Apart, as the paintings are larger than all the rest. */
const Paintings = lazyFrom(() => import('./Paintings.tsx'))('Paintings')

interface Tab {
  /** The page hook, `data-action`. */
  readonly action: string
  readonly path: string
  readonly label: Phrase
  readonly Spread: ComponentType
}

const TABS: readonly Tab[] = [
  { action: 'paintings', path: 'album', label: text.paintings, Spread: Paintings },
  { action: 'seals', path: 'album/seals', label: text.seals, Spread: Seals },
  { action: 'heroes', path: 'heroes', label: text.heroes, Spread: HeroBoards },
  { action: 'statistics', path: 'statistics', label: titles.statistics, Spread: Statistics },
]

/** All that a player has won, as a folding album with a ribbon for each part. */
export function AlbumPage(): JSX.Element {
  const { screen, part } = route.value
  const open = TABS.find(({ path }) => path === (part ? `${screen}/${part}` : screen)) ?? TABS[0]!
  const heading = useArrival()
  return (
    <main class="album">
      <div class="album-cover">
        <header class="album-header">
          <h1 ref={heading} class="brush" tabIndex={-1}>
            {t(titles.album)}
          </h1>
          <Button look="round" icon="back" label={common.back} keys="Escape" action="back" onClick={goHome} />
          <nav class="album-tabs">
            {TABS.map((tab) => (
              <button
                key={tab.action}
                type="button"
                data-action={tab.action}
                aria-current={tab === open ? 'page' : undefined}
                onClick={() => go(tab.path)}
              >
                {t(tab.label)}
              </button>
            ))}
          </nav>
        </header>
        <open.Spread />
      </div>
    </main>
  )
}
