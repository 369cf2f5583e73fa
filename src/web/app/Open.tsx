import './pages.css'
import { type Signal, useSignal } from '@preact/signals'
import type { ComponentType, JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import type { Opened } from '../../formats/open.ts'
import type { Phrasebook } from '../../formats/phrase.ts'
import type { Transfer } from '../browser/listen.ts'
import { go, route } from '../browser/router.ts'
import { titles } from '../i18n/titles.ts'
import { t } from '../i18n/translate.ts'
import { useFileReading } from '../modes/file-reading.tsx'
import { usePhotos } from '../modes/words/lists/use-photos.tsx'
import { ContinueButton } from '../play/buttons.tsx'
import { useGames } from '../play/games.ts'
import type { OpenedProps, Openers } from '../play/mode-view.ts'
import { Button } from '../ui/Button.tsx'
import { Field } from '../ui/fields.tsx'
import { lazyFrom } from '../ui/lazy.tsx'
import { Page } from '../ui/Page.tsx'
import { FileButton } from '../ui/transfer.tsx'

const text = {
  what: [
    'A friend’s challenge, a word list, homework, photos, a board of your own or a backup: they all open here. So does the original game’s Setup.ini.',
    '朋友的挑战、词表、作业、照片、自己摆的牌局、备份，都从这里打开。原版游戏的 Setup.ini 也可以。',
    '朋友的挑戰、詞表、作業、照片、自己擺的牌局、備份，都從這裡開啟。原版遊戲的 Setup.ini 也可以。',
  ],
  paste: [
    'Paste a code, a link, words or a board',
    '粘贴口令、链接、词表或牌局',
    '貼上代碼、連結、詞表或牌局',
  ],
  wholeMessage: ['The whole chat message will do.', '整条聊天消息贴进来就行。', '整則聊天訊息貼進來就行。'],
  drop: [
    'You can also drop a file here, or on the home screen.',
    '也可以把文件直接拖到这里或主页。',
    '也可以把檔案直接拖到這裡或首頁。',
  ],
} satisfies Phrasebook

/** A longer paste is opened but not shown, as laying it out would stall the page. */
const MOST_SHOWN = 20_000

/** Whichever copy of the game a link was made for, it is followed in this one. */
function FollowLink({ opened: { mode, query } }: OpenedProps<'link'>): null {
  useLayoutEffect(() => go(query ? `${mode}?${query}` : mode), [mode, query])
  return null
}

const OPENERS: Openers = {
  backup: lazyFrom(() => import('./Import.tsx'))('OpenedBackup'),
  hero: lazyFrom(() => import('./Heroes.tsx'))('OpenedHero'),
  link: FollowLink,
}

/** The one way in for every kind of file and code. */
export function OpenPage({ incoming }: { readonly incoming: Signal<Transfer | null> }): JSX.Element {
  const {
    views,
    store: { modes },
  } = useGames()
  const typed = useSignal('')
  const photos = usePhotos()
  const shown = useSignal<{
    readonly opened: Opened
    readonly input: File | string
    readonly key: symbol
  } | null>(null)
  const reading = useFileReading('anything', (opened, input) => {
    shown.value = { opened, input, key: Symbol() }
  })

  function open(input: File | string): void {
    shown.value = null
    reading.start(input)
  }

  function receive(input: File | string, files: readonly File[] = []): void {
    if (photos.take(files)) return
    typed.value = typeof input === 'string' && input.length <= MOST_SHOWN ? input : ''
    open(input)
  }

  useLayoutEffect(() => {
    if (route.value.part) receive(route.value.part)
    else shown.value = null
  }, [route.value])

  useLayoutEffect(() => {
    if (incoming.value) receive(...incoming.value)
    incoming.value = null
  }, [incoming.value])

  if (photos.page) return photos.page
  if (shown.value) {
    const View = Object.assign({}, OPENERS, ...[...views.values()].map(({ opens }) => opens))[
      shown.value.opened.type
    ] as ComponentType<OpenedProps>
    const close = (): void => {
      shown.value = null
    }
    return <View {...shown.value} onBack={close} />
  }
  return (
    <Page title={titles.open}>
      <p class="soft centred">{t(text.what)}</p>
      <Field label={text.paste}>
        <textarea
          class="open-text"
          rows={6}
          spellcheck={false}
          autocapitalize="off"
          placeholder={t(text.wholeMessage)}
          value={typed.value}
          onInput={(event) => {
            typed.value = event.currentTarget.value
          }}
        />
      </Field>
      {reading.status}
      <Button
        look="primary"
        label={titles.open}
        action="open-text"
        disabled={typed.value.trim() === ''}
        onClick={() => open(typed.value)}
      />
      <FileButton multiple onFile={receive} />
      {/* A mode without a page of its own is taken up again where it began. */}
      {[...views].map(([id, { routes }]) => !routes && <ContinueButton key={id} mode={modes.get(id)!} />)}
      <p class="note centred open-drop">{t(text.drop)}</p>
    </Page>
  )
}
