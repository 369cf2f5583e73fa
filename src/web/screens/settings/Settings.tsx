import type { JSX } from 'preact'
import { playEffect } from '../../audio/sound.ts'
import { TRACK_IDS, TRACK_NAMES } from '../../audio/tracks.ts'
import { common } from '../../i18n/common.ts'
import { LANGUAGES, type Phrasebook } from '../../i18n/phrase.ts'
import { titles } from '../../i18n/titles.ts'
import { LANGUAGE_NAMES, language, t } from '../../i18n/translate.ts'
import { changeSettings, settings, THEMES } from '../../storage/settings.ts'
import { Choice } from '../../ui/Choice.tsx'
import { Slider, Toggle } from '../../ui/fields.tsx'
import { Page } from '../../ui/Page.tsx'
import { BackupSettings } from '../backup/BackupSettings.tsx'
import { TileSetChoice } from './TileSetChoice.tsx'

const text = {
  theme: ['Theme', '主题', '主題'],
  themes: {
    system: ['Follow system', '跟随系统', '跟隨系統'],
    light: ['Day', '白昼', '白晝'],
    dark: ['Night', '月夜', '月夜'],
  },
  music: ['Music', '音乐', '音樂'],
  tracks: { ...TRACK_NAMES, all: ['All in turn', '轮流播放', '輪流播放'], off: ['Off', '关闭', '關閉'] },
  musicVolume: ['Music volume', '音乐音量', '音樂音量'],
  effectsVolume: ['Effects volume', '音效音量', '音效音量'],
  jumpKey: ['Screen-reader assist', '读屏辅助', '報讀輔助'],
  jumpKeyNote: [
    'J jumps to the next tile of the same kind. Results say that it was on.',
    '按 J 跳到下一张相同的牌。成绩会注明开启了辅助。',
    '按 J 跳到下一張相同的牌。成績會註明開啟了輔助。',
  ],
} satisfies Phrasebook

function changeEffectsVolume(effectsVolume: number): void {
  changeSettings({ effectsVolume })
  playEffect('match')
}

export function Settings(): JSX.Element {
  const now = settings.value
  return (
    <div class="stack">
      <Choice
        label={common.language}
        options={LANGUAGES}
        value={language.value}
        show={(tag) => <span lang={tag}>{LANGUAGE_NAMES[tag]}</span>}
        onChange={(tag) => changeSettings({ language: tag })}
      />
      <TileSetChoice />
      <Choice
        label={text.theme}
        options={THEMES}
        value={now.theme}
        show={(theme) => t(text.themes[theme])}
        onChange={(theme) => changeSettings({ theme })}
      />
      <Choice
        label={text.music}
        options={['all', ...TRACK_IDS, 'off'] as const}
        value={now.music}
        show={(music) => t(text.tracks[music])}
        onChange={(music) => changeSettings({ music })}
      />
      <div class="fields">
        <Slider
          label={text.musicVolume}
          value={now.musicVolume}
          onChange={(musicVolume) => changeSettings({ musicVolume })}
        />
        <Slider label={text.effectsVolume} value={now.effectsVolume} onChange={changeEffectsVolume} />
      </div>
      <Toggle
        label={text.jumpKey}
        note={text.jumpKeyNote}
        value={now.jumpKey}
        onChange={(jumpKey) => changeSettings({ jumpKey })}
      />
      <BackupSettings />
    </div>
  )
}

export function SettingsPage(): JSX.Element {
  return (
    <Page title={titles.settings}>
      <Settings />
    </Page>
  )
}
