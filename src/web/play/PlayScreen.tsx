import './play.css'
import { computed } from '@preact/signals'
import type { ComponentType, JSX } from 'preact'
import { useLayoutEffect, useMemo } from 'preact/hooks'
import { isRunning } from '../../game/state.ts'
import { Board } from '../board/Board.tsx'
import { listen, together } from '../browser/listen.ts'
import { t } from '../i18n/translate.ts'
import type { Session } from '../session/session.ts'
import { lazyFrom } from '../ui/lazy.tsx'
import { Waiting } from '../ui/waiting.ts'
import { Status, Tools } from './bars.tsx'
import { useGames } from './games.ts'
import { followTable, layTable, TableContext, useTable } from './table.ts'

const later = lazyFrom(() => import('./dialogs.tsx'))
const Dialogs = later('Dialogs')
const Elsewhere = later('Elsewhere')
const Review = lazyFrom(() => import('./Review.tsx'))('Review')

/** What the pause menu shows of the app around it. */
export interface PausePages {
  readonly help: ComponentType
  readonly settings: ComponentType
}

function Caption(): JSX.Element {
  const lesson = useTable().lesson.value
  return (
    <div class="caption" role="status">
      {lesson && <p>{t(lesson.caption)}</p>}
    </div>
  )
}

/** Any session, with its bars and dialogs. */
export function PlayScreen({
  session,
  pages,
}: {
  readonly session: Session
  readonly pages: PausePages
}): JSX.Element {
  const games = useGames()
  const table = useMemo(
    () => layTable(session, games.viewOf(session.run.peek().stage), games.store),
    [session],
  )

  // Not sooner, or their styles would be asked for ahead of the first tile.
  const needsDialogs = useMemo(() => computed(() => !isRunning(session.run.value.game.state)), [session])

  useLayoutEffect(() => {
    const pauseIfHidden = (): void => void (document.hidden && session.pause())
    pauseIfHidden()
    return together(
      followTable(table, games.store),
      listen(document, 'visibilitychange', pauseIfHidden),
      listen(window, 'pagehide', session.pause),
    )
  }, [table])

  const { id, game } = session.run.peek()
  if (session.status.value === 'taken') return <Elsewhere id={id} />
  if (!table.isLaid.value) return <Waiting />
  const viewing = session.viewing.value
  if (viewing)
    return (
      <Review
        {...viewing}
        slide={game.state.rules.slide}
        faces={table.faces}
        fit={table.fit}
        stones={table.scene.peek().stones}
        onBack={session.playOn}
      />
    )
  return (
    <TableContext.Provider value={table}>
      <main class="play">
        <Status />
        <Board view={table.board} scene={table.scene} intents={table.intents} />
        <Caption />
        <Tools />
        {needsDialogs.value && <Dialogs pages={pages} />}
      </main>
    </TableContext.Provider>
  )
}
