import './pages.css'
import type { JSX } from 'preact'
import { LANGUAGES, type Phrasebook } from '../../formats/phrase.ts'
import { playEffect } from '../audio/sound.ts'
import { TRACK_IDS } from '../audio/tracks.ts'
import { go } from '../browser/router.ts'
import { common } from '../i18n/common.ts'
import { titles } from '../i18n/titles.ts'
import { LANGUAGE_NAMES, language, t } from '../i18n/translate.ts'
import { useStore } from '../play/games.ts'
import { chooseMusic } from '../play/switches.tsx'
import { THEMES } from '../storage/store.ts'
import { Button } from '../ui/Button.tsx'
import { Choice, Slider, Toggle } from '../ui/fields.tsx'
import { Page } from '../ui/Page.tsx'
import { BackupSettings } from './backup.tsx'
import { TRACK_NAMES } from './choice-names.ts'
import { text as players } from './player-text.ts'
import { TileSetChoice } from './TileSetChoice.tsx'

const text = {
  theme: ['Day or night', '昼夜', '晝夜'],
  themes: {
    system: ['Automatic', '跟随系统', '跟隨系統'],
    light: ['Day', '白昼', '白晝'],
    dark: ['Night', '月夜', '月夜'],
  },
  music: ['Music', '音乐', '音樂'],
  tracks: { ...TRACK_NAMES, all: ['All in turn', '轮流播放', '輪流播放'], off: ['Off', '关闭', '關閉'] },
  musicVolume: ['Music volume', '音乐音量', '音樂音量'],
  effectsVolume: ['Sound volume', '音效音量', '音效音量'],
  large: ['Large text and tiles', '大字大牌', '大字大牌'],
  noClocks: ['No clocks', '不计时', '不計時'],
  noClocksNote: [
    'From the next board on, take your time in the Journey and the Daily. Your results will say “No clock”.',
    '从下一局起，节气之旅和每日一局都可以慢慢玩，成绩上会注明。',
    '從下一局起，節氣之旅和每日一局都可以慢慢玩，成績上會註明。',
  ],
  jumpKey: ['Screen-reader assist', '读屏辅助', '報讀輔助'],
  jumpKeyNote: [
    'Press J to jump to the next matching tile. Your results will say “Assist on”.',
    '按 J 跳到下一张相同的牌，成绩上会注明。',
    '按 J 跳到下一張相同的牌，成績上會註明。',
  ],
} satisfies Phrasebook

function PlayerSettings(): JSX.Element {
  return (
    <fieldset class="settings-group">
      <legend class="field-label">{t(titles.players)}</legend>
      <p class="note">{t(players.sharing)}</p>
      <div class="row">
        <Button label={players.manage} action="players" onClick={() => go('players')} />
      </div>
    </fieldset>
  )
}

export function SettingsForm(): JSX.Element {
  const store = useStore()
  const { settings } = store
  function changeEffectsVolume(effectsVolume: number): void {
    settings.change({ effectsVolume })
    playEffect('match')
  }
  const now = settings.value
  return (
    <div class="stack">
      <Choice
        label={common.language}
        options={LANGUAGES}
        value={language.value}
        show={(tag) => <span lang={tag}>{LANGUAGE_NAMES[tag]}</span>}
        onChange={(tag) => settings.change({ language: tag })}
      />
      <Toggle label={text.large} value={now.large} onChange={(large) => settings.change({ large })} />
      <Toggle
        label={text.noClocks}
        note={text.noClocksNote}
        value={now.noClocks}
        onChange={(noClocks) => settings.change({ noClocks })}
      />
      <TileSetChoice />
      <Choice
        label={text.theme}
        options={THEMES}
        value={now.theme}
        show={(theme) => t(text.themes[theme])}
        onChange={(theme) => settings.change({ theme })}
      />
      <Choice
        label={text.music}
        options={['all', ...TRACK_IDS, 'off'] as const}
        value={now.music}
        show={(music) => t(text.tracks[music])}
        onChange={(music) => chooseMusic(store, music)}
      />
      <div class="fields">
        <Slider
          label={text.musicVolume}
          value={now.musicVolume}
          onChange={(musicVolume) => settings.change({ musicVolume })}
        />
        <Slider label={text.effectsVolume} value={now.effectsVolume} onChange={changeEffectsVolume} />
      </div>
      <Toggle
        label={text.jumpKey}
        note={text.jumpKeyNote}
        value={now.jumpKey}
        onChange={(jumpKey) => settings.change({ jumpKey })}
      />
      <PlayerSettings />
      <BackupSettings />
    </div>
  )
}

export function SettingsPage(): JSX.Element {
  return (
    <Page title={titles.settings}>
      <SettingsForm />
    </Page>
  )
}
