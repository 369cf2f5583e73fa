import './card.css'
import './door-page.css'
import type { ComponentChildren, JSX } from 'preact'
import type { Phrase } from '../../formats/phrase.ts'
import { go, goHome } from '../browser/router.ts'
import { common } from '../i18n/common.ts'
import { titles } from '../i18n/titles.ts'
import { t } from '../i18n/translate.ts'
import { Button } from './Button.tsx'
import { useArrival } from './Page.tsx'

export type Tab = readonly [path: string, title: Phrase]

interface DoorPageProps {
  /** Set in brush lettering. */
  readonly title: Phrase
  /** The pages that share a door, this one among them. */
  readonly tabs?: readonly Tab[]
  /** One line that says what is played here. */
  readonly about: Phrase
  /** The colour of the scroll's mounting. */
  readonly silk: 'celadon' | 'tea' | 'peach' | 'indigo'
  readonly children: ComponentChildren
}

/** The page behind a door: a scroll that hangs beside or below the subject of the scenery. */
export function DoorPage({ title, tabs = [['', title]], about, silk, children }: DoorPageProps): JSX.Element {
  const heading = useArrival()
  return (
    <main class="hanging-page">
      <Button look="round" icon="back" label={common.back} keys="Escape" action="back" onClick={goHome} />
      <div class="hanging" data-silk={silk}>
        <div class="hanging-paper">
          <header class="hanging-titles brush">
            {tabs.map(([path, name]) =>
              name === title ? (
                <h1 key={path} ref={heading} tabIndex={-1}>
                  {t(name)}
                </h1>
              ) : (
                <button key={path} type="button" data-action={path} onClick={() => go(path)}>
                  {t(name)}
                </button>
              ),
            )}
          </header>
          <p class="hanging-line">{t(about)}</p>
          {children}
        </div>
      </div>
    </main>
  )
}

interface MoreProps {
  /** A word or two on what is inside. */
  readonly holds: Phrase
  readonly children: ComponentChildren
}

/** Unrolls the rest of the scroll: whatever few players need. */
export function More({ holds, children }: MoreProps): JSX.Element {
  return (
    <details class="hanging-more">
      <summary data-action="more">
        {t(titles.more)} <span class="note">· {t(holds)}</span>
      </summary>
      <div class="stack">{children}</div>
    </details>
  )
}
