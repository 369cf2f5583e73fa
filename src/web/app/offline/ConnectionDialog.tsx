import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import type { Phrasebook } from '../../../formats/phrase.ts'
import { nextStage } from '../../../game/run.ts'
import { isRunning } from '../../../game/state.ts'
import { canReachSite, missingParts, NO_CONNECTION } from '../../browser/connection.ts'
import { goHome } from '../../browser/router.ts'
import { common } from '../../i18n/common.ts'
import { t } from '../../i18n/translate.ts'
import { type Games, useGames } from '../../play/games.ts'
import { Button } from '../../ui/Button.tsx'
import { Dialog } from '../../ui/cards.tsx'

const text = {
  title: ['No connection', '网络断开了', '網路斷線了'],
  cleared: ['Board cleared!', '过关了！', '過關了！'],
  saved: ['Your progress is saved.', '你的进度已经保存。', '你的進度已經儲存。'],
  unsaved: [
    'This browser cannot save, so trying again starts the game afresh.',
    '这个浏览器无法保存，重试后游戏会从头开始。',
    '這個瀏覽器無法儲存，重試後遊戲會從頭開始。',
  ],
  playOn: ['Play on', '接着玩', '接著玩'],
  retry: ['Try again', '重试', '重試'],
  stillAway: ['Still no connection.', '还是连不上。', '還是連不上。'],
} satisfies Phrasebook

/** A board in play needs nothing more, so it is never covered. */
export function isWaitingForConnection({ session }: Games): boolean {
  return missingParts.value > 0 && !(session.value && isRunning(session.value.run.value.game.state))
}

/** Whether a reload would bring everything back. */
export function isAllSaved({ store }: Games): boolean {
  return !store.texts.troubles.value.includes('cannot-save')
}

/** Stands in for any screen or dialog that could not be fetched, so it comes with the page. */
export function ConnectionDialog(): JSX.Element {
  const isStillAway = useSignal(false)
  const games = useGames()
  const session = games.session.value
  const run = session?.run.value
  const isCleared = run?.game.state.phase === 'cleared'
  const onward = run?.game.state.paused ? session!.playOn : isCleared && nextStage(run) && session!.nextLevel

  async function retry(): Promise<void> {
    isStillAway.value = false
    if (await canReachSite()) location.reload()
    else isStillAway.value = true
  }

  return (
    <Dialog name="connection" title={text.title} sudden={isCleared}>
      {isCleared && <strong>{t(text.cleared)}</strong>}
      <p>{t(NO_CONNECTION)}</p>
      <p class="note" role="status">
        {t(isAllSaved(games) ? text.saved : text.unsaved)} {isStillAway.value && <b>{t(text.stillAway)}</b>}
      </p>
      {onward && (
        <Button
          main
          look="primary"
          icon="play"
          label={text.playOn}
          keys="P"
          action="play-on"
          onClick={onward}
        />
      )}
      <div class="button-pair">
        <Button main={!onward} icon="restart" label={text.retry} action="reconnect" onClick={retry} />
        <Button icon="home" label={common.home} keys="Escape" action="home" onClick={goHome} />
      </div>
    </Dialog>
  )
}
