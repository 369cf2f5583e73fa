import './pages.css'
import type { JSX } from 'preact'
import type { Phrase } from '../../formats/phrase.ts'
import { go } from '../browser/router.ts'
import { titles } from '../i18n/titles.ts'
import { t } from '../i18n/translate.ts'
import { lettering as custom } from '../modes/free/names.ts'
import { Icon, type IconName } from '../ui/Icon.tsx'
import { Page } from '../ui/Page.tsx'

const PAGES: readonly (readonly [path: string, icon: IconName, name: Phrase, about: Phrase])[] = [
  [
    'free',
    'brush',
    custom.title,
    ['Pick a size, or draw your own board', '自选大小，或亲手画一个棋盘', '自選大小，或親手畫一個棋盤'],
  ],
  [
    'open',
    'open',
    titles.open,
    ['A challenge, word list or backup', '朋友的挑战、词表或备份', '朋友的挑戰、詞表或備份'],
  ],
  ['games', 'play', titles.games, ['Pick up where you left off', '没玩完的，接着玩', '沒玩完的，接著玩']],
  [
    'players',
    'players',
    titles.players,
    ['Everyone keeps their own progress', '一人一份进度，互不打扰', '一人一份進度，互不打擾'],
  ],
  [
    'about',
    'about',
    titles.about,
    ['A few words on the game', '关于这个游戏的几句话', '關於這個遊戲的幾句話'],
  ],
]

/** What has no place of its own on the home screen. */
export function MorePage(): JSX.Element {
  return (
    <Page title={titles.more}>
      <ul class="entries">
        {PAGES.map(([path, icon, name, about]) => (
          <li key={path}>
            <button type="button" class="button entry" data-action={path} onClick={() => go(path)}>
              <Icon name={icon} />
              <span>
                {t(name)}
                <span class="note">{t(about)}</span>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </Page>
  )
}
