import type { JSX } from 'preact'
import { changeSettings, settings } from '../../storage/settings.ts'
import { Button } from '../../ui/Button.tsx'

export function MusicSwitch(): JSX.Element {
  const off = settings.value.music === 'off'
  return (
    <Button
      look="round"
      icon={off ? 'musicOff' : 'music'}
      label={off ? ['Turn music on', '打开音乐', '開啟音樂'] : ['Turn music off', '关闭音乐', '關閉音樂']}
      keys="M"
      action="music"
      onClick={() => changeSettings({ music: off ? 'all' : 'off' })}
    />
  )
}
