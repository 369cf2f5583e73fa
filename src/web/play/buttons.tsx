import type { JSX } from 'preact'
import type { Mode, Stage } from '../../game/mode.ts'
import { common } from '../i18n/common.ts'
import { titles } from '../i18n/titles.ts'
import { Button } from '../ui/Button.tsx'
import { useGames, useStore } from './games.ts'

export function StartButtons<S extends Stage>({ stage }: { readonly stage: S }): JSX.Element {
  const games = useGames()
  return (
    <>
      <Button look="primary" label={common.start} action="start" onClick={() => games.start(stage)} />
      <ContinueButton mode={games.store.modes.get(stage.mode)!} />
    </>
  )
}

/** The way back into a mode's unfinished game, if it has one. */
export function ContinueButton({ mode }: { readonly mode: Mode }): JSX.Element | null {
  const games = useGames()
  const saved = games.unfinished(mode)
  return (
    saved && (
      <Button icon="play" label={titles.continue} action="resume" onClick={() => games.resume(saved)}>
        <span class="note">{games.detailsOf(saved.stage)}</span>
      </Button>
    )
  )
}

export function MusicSwitch(): JSX.Element {
  const { settings } = useStore()
  const off = settings.value.music === 'off'
  return (
    <Button
      look="round"
      icon={off ? 'musicOff' : 'music'}
      label={off ? ['Turn music on', '打开音乐', '開啟音樂'] : ['Turn music off', '关闭音乐', '關閉音樂']}
      keys="M"
      action="music"
      onClick={() => settings.change({ music: off ? 'all' : 'off' })}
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
