import { computed, effect } from '@preact/signals'
import type { Aid } from '../../game/action.ts'
import { isFinished } from '../../game/state.ts'
import { settings } from '../storage/settings.ts'
import { act, current } from './session.ts'

export const lightIsOn = computed(() => settings.value.light && current.value?.stage.mode === 'free')

/** Notes in the log each aid that is switched on, even during a pause, so that the result can say so. */
export function followAids(): () => void {
  return effect(() => {
    const state = current.value?.game.state
    const switchedOn: Aid[] = []
    if (lightIsOn.value) switchedOn.push('light')
    if (settings.value.jumpKey && current.value?.stage.mode !== 'words') switchedOn.push('jump')
    const aid = state && !isFinished(state) && switchedOn.find((each) => !state.used.aids.includes(each))
    if (aid) act({ type: 'aid', aid })
  })
}
