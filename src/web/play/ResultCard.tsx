import './result-card.css'
import type { ComponentChildren, JSX } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { Phrase } from '../../formats/phrase.ts'
import type { Stage } from '../../game/mode.ts'
import type { Records } from '../../game/records.ts'
import type { Award } from '../album/seals.ts'
import type { Winnings } from '../album/winnings.ts'
import { afterPaint } from '../browser/listen.ts'
import { go } from '../browser/router.ts'
import { titles } from '../i18n/titles.ts'
import { t } from '../i18n/translate.ts'
import { Button } from '../ui/Button.tsx'
import { useMark } from '../ui/cards.tsx'
import { Icon } from '../ui/Icon.tsx'
import { lazyFrom } from '../ui/lazy.tsx'
import { inTime, Waiting } from '../ui/waiting.ts'
import { text } from './dialog-text.ts'
import { useStore } from './games.ts'

const SealMark = lazyFrom(() => import('../album/SealMark.tsx'))('SealMark', { optional: true })

const NOTHING: Winnings = { painting: null, seals: [] }

/** What a win brought, or null until that is known. It is looked up after the last pair has been painted. */
export function useWinnings(before: Records, cleared?: Stage): Winnings | null {
  const { records } = useStore()
  const [winnings, setWinnings] = useState<Winnings | null>(null)
  async function find(): Promise<Winnings> {
    const { winningsOf } = await import('../album/winnings.ts')
    const found = winningsOf(before, records.value, cleared)
    if (found.painting) await import('../album/Leaf.tsx')
    return found
  }
  useLayoutEffect(
    () => afterPaint(() => inTime(find()).then(setWinnings, () => setWinnings(NOTHING))),
    [before],
  )
  return winnings
}

const shownResults = new Set<string>()

/** Whether the result that `key` names is shown for the first time. Only then is it celebrated. */
export function useIsFresh(key: string): boolean {
  const [isFresh] = useState(!shownResults.has(key))
  useLayoutEffect(() => void shownResults.add(key), [key])
  return isFresh
}

interface ResultArtProps {
  /** Stamped on its corner. */
  readonly seals?: readonly Award[] | undefined
  readonly children: ComponentChildren
}

/** A result's picture. It gives its dialog the layout of a result: beside the words if there is room, or else above. */
export function ResultArt({ seals = [], children }: ResultArtProps): JSX.Element {
  return (
    <div ref={useMark<HTMLDivElement>('dialog', 'data-result')} class="result-art">
      <div>
        {children}
        <div class="result-stamps">
          {seals.map(({ id, carving }) => (
            <SealMark key={id} carving={carving} />
          ))}
        </div>
      </div>
    </div>
  )
}

function newsOf({ painting, seals }: Winnings): readonly [path: string, news: Phrase] | null {
  const seal = seals.at(-1)
  if (seal) return [`album/seals?new=${seal.id}`, text.newSeal(seal.name)]
  return painting?.isNew ? [`album?new=${painting.slug}`, text.newPainting] : null
}

/** Says what has just gone into the album, and leads there. Until that is known, its dialog waits. */
export function AlbumNews({ winnings }: { readonly winnings: Winnings | null }): JSX.Element | null {
  if (!winnings) return <Waiting />
  const news = newsOf(winnings)
  return (
    news && (
      <Button look="quiet" icon="album" label={news[1]} action="album" onClick={() => go(news[0])}>
        <Icon name="next" />
      </Button>
    )
  )
}

interface QuietWaysProps {
  /** The buttons that few players want. */
  readonly more?: ComponentChildren
  readonly children: ComponentChildren
}

/** The row of small buttons under a result's main one. */
export function QuietWays({ more, children }: QuietWaysProps): JSX.Element {
  const details = useRef<HTMLDetailsElement>(null)
  // More lies over the other buttons, so it gives way when a key reaches one of them.
  function uncover({ target }: FocusEvent): void {
    if (!details.current?.contains(target as Node)) details.current?.removeAttribute('open')
  }
  return (
    <div class="result-ways" onFocusIn={uncover}>
      {children}
      {more && (
        <details ref={details}>
          <summary class="button" data-action="more">
            <Icon name="more" />
            {t(titles.more)}
          </summary>
          <div class="result-more">{more}</div>
        </details>
      )}
    </div>
  )
}
