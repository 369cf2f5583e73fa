import type { JSX } from 'preact'
import type { GeneralSettings, Store } from '../storage/store.ts'
import { Button } from '../ui/Button.tsx'
import { useStore } from './games.ts'

/** Turning the music off remembers what was playing. */
export function chooseMusic({ settings }: Store, music: GeneralSettings['music']): void {
  const playing = settings.value.music
  settings.change(music === 'off' && playing !== 'off' ? { music, mutedMusic: playing } : { music })
}

export function MusicSwitch(): JSX.Element {
  const store = useStore()
  const { music, mutedMusic } = store.settings.value
  const off = music === 'off'
  return (
    <Button
      look="round"
      icon={off ? 'musicOff' : 'music'}
      label={off ? ['Turn music on', '打开音乐', '開啟音樂'] : ['Turn music off', '关闭音乐', '關閉音樂']}
      keys="M"
      action="music"
      onClick={() => chooseMusic(store, off ? mutedMusic : 'off')}
    />
  )
}

function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen()
  // A browser may decline, and then the game simply stays as it is.
  change.catch(() => {})
}

/** Absent where a page cannot fill the screen, as on an iPhone. */
export function FullScreenButton(): JSX.Element | null {
  if (!document.fullscreenEnabled) return null
  return (
    <Button
      look="round"
      icon="fullScreen"
      label={['Full screen', '全屏', '全螢幕']}
      keys="F"
      action="full-screen"
      onClick={toggleFullScreen}
    />
  )
}
