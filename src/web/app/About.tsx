import './pages.css'
import type { JSX } from 'preact'
import manifest from '../../../package.json' with { type: 'json' }
import notices from '../../../THIRD-PARTY-NOTICES.md?raw'
import type { Phrase, Phrasebook } from '../../formats/phrase.ts'
import { Picture, rowOf } from '../board/Picture.tsx'
import { tileSet } from '../board/tiles.ts'
import { titles } from '../i18n/titles.ts'
import { t } from '../i18n/translate.ts'
import { Page } from '../ui/Page.tsx'

const text = {
  what: [
    'Lianliankan is the tile game that China has played on tea breaks for years. Here every deal can be won: the way through is ready before the tiles are laid.',
    '连连看陪许多人度过了茶余饭后。这里局局有解：牌还没摆好，解法就已经备下。',
    '連連看陪許多人度過了茶餘飯後。這裡局局有解：牌還沒擺好，解法就已經備下。',
  ],
  promise: [
    'No account, no adverts, no tracking. It needs no network, and your games stay on this device.',
    '不用注册，没有广告，不追踪你。不联网也能玩，进度只存在这台设备上。',
    '不用註冊，沒有廣告，不追蹤你。不連網也能玩，進度只存在這台裝置上。',
  ],
  version: (number: string): Phrase => [
    `Version ${number} · free software under the MIT licence`,
    `版本 ${number} · 自由软件，MIT 许可`,
    `版本 ${number} · 自由軟體，MIT 授權`,
  ],
  notices: ['Third-party notices', '第三方许可声明', '第三方授權聲明'],
} satisfies Phrasebook

const AROUND = [-0.46, -1, -1, -0.46].map((row, corner) => ({ row, col: corner < 2 ? 0 : 3 }))

/** The rule at a glance: two equal tiles, joined around two others. */
function Emblem(): JSX.Element {
  return <Picture class="emblem" {...rowOf([1, 2, 3, 1], tileSet.value)} headroom={0.4} path={AROUND} />
}

export function AboutPage(): JSX.Element {
  return (
    <Page title={titles.about}>
      <div class="row">
        <Emblem />
      </div>
      <p>{t(text.what)}</p>
      <p>{t(text.promise)}</p>
      <p class="note">{t(text.version(manifest.version))}</p>
      <details class="more notices-text">
        <summary>{t(text.notices)}</summary>
        <pre lang="en">{notices}</pre>
      </details>
    </Page>
  )
}
