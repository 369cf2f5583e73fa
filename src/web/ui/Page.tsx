import './card.css'
import type { ComponentChildren, JSX, RefObject } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { Phrase } from '../../formats/phrase.ts'
import { goHome } from '../browser/router.ts'
import { common } from '../i18n/common.ts'
import { t } from '../i18n/translate.ts'
import { Button } from './Button.tsx'

interface PageProps {
  /** From `titles`, as it is set in brush lettering. */
  readonly title: Phrase
  readonly wide?: boolean
  /** For pages that turn: a centred sheet would move its buttons from under the pointer as its height changes. */
  readonly fromTop?: boolean
  readonly onBack?: () => void
  readonly children: ComponentChildren
}

/** Starts a screen at its top, with the focus on the heading that is given the ref. */
export function useArrival(): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null)
  useLayoutEffect(() => {
    scrollTo(0, 0)
    heading.current?.focus({ preventScroll: true })
  }, [])
  return heading
}

/** A screen that is a sheet of paper with a title and a way back. */
export function Page({ title, wide, fromTop, onBack = goHome, children }: PageProps): JSX.Element {
  const heading = useArrival()
  return (
    <main class={fromTop ? 'page from-top' : 'page'}>
      <div class={`card sheet stack${wide ? ' wide' : ''}`}>
        <header class="sheet-header">
          <h1 ref={heading} class="card-title brush" tabIndex={-1}>
            {t(title)}
          </h1>
          <Button look="round" icon="back" label={common.back} keys="Escape" action="back" onClick={onBack} />
        </header>
        {children}
      </div>
    </main>
  )
}
