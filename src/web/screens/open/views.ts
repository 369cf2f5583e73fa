import type { ComponentType } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import type { Opened } from '../../../formats/open.ts'
import { start } from '../../play/runs.ts'
import { lazy } from '../../ui/lazy.tsx'

export interface ViewProps<Type extends Opened['type'] = Opened['type']> {
  readonly opened: Extract<Opened, { type: Type }>
  /** The file or text that it came from. */
  readonly input: File | string
  /** Returns to the Open page. */
  readonly onBack: () => void
}

function PlayBoard({ opened: { board } }: ViewProps<'board'>): null {
  useLayoutEffect(() => start({ mode: 'free', slide: 'none', board }), [board])
  return null
}

/** The screen that takes the Open page's place for each kind of thing. */
const VIEWS: { readonly [Type in Opened['type']]: ComponentType<ViewProps<Type>> } = {
  board: PlayBoard,
  backup: lazy(async () => (await import('../backup/OpenedBackup.tsx')).OpenedBackup),
  hero: lazy(async () => (await import('../backup/OpenedHero.tsx')).OpenedHero),
  replay: lazy(async () => (await import('../challenge/Invitation.tsx')).Invitation),
  words: lazy(async () => (await import('../lists/OpenedWords.tsx')).OpenedWords),
}

export function viewOf({ type }: Opened): ComponentType<ViewProps> {
  return VIEWS[type] as ComponentType<ViewProps>
}
