import type { JSX } from 'preact'
import { useLayoutEffect, useMemo } from 'preact/hooks'
import { type FreeStage, readFreeLink } from '../../../modes/free.ts'
import { route } from '../../browser/router.ts'
import { randomId } from '../../browser/system.ts'
import { sizeName } from '../../i18n/common.ts'
import { useGames } from '../../play/games.ts'
import type { ModeView, OpenedProps } from '../../play/mode-view.ts'
import { lazyFrom } from '../../ui/lazy.tsx'
import { lettering } from './names.ts'

const page = lazyFrom(() => import('./page.tsx'))

const FreePage = page('FreePage')

/** A link to a board starts it without fetching the page, which is left to explain a bad link. */
function Free(): JSX.Element | null {
  const games = useGames()
  const { query } = route.value
  const { stage, error = null } = useMemo((): { stage?: FreeStage; error?: unknown } => {
    try {
      return query.toString() ? { stage: readFreeLink((name) => query.get(name), randomId()) } : {}
    } catch (error) {
      return { error }
    }
  }, [query])
  useLayoutEffect(() => stage && games.start(stage), [stage])
  return stage ? null : <FreePage linkError={error} />
}

function PlayBoard({ opened: { board, slide = 'none' } }: OpenedProps<'board'>): null {
  const games = useGames()
  useLayoutEffect(() => games.start<FreeStage>({ mode: 'free', slide, board }), [board])
  return null
}

export const view: ModeView<FreeStage> = {
  lettering,
  Help: page('Help'),
  routes: { free: Free, paint: lazyFrom(() => import('./Painter.tsx'))('Painter') },
  opens: { board: PlayBoard },
  details: (stage) => [sizeName('board' in stage ? stage.board : stage)],
  Outcome: page('FreeOutcome'),
}
