import './leaf.css'
import { PAINTINGS } from 'virtual:paintings'
import type { ComponentChildren, JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { t } from '../i18n/translate.ts'
import { collectorsSeal } from './paintings.ts'
import { SealMark } from './SealMark.tsx'

interface LeafProps {
  readonly slug: string
  /** Laid over the paper. */
  readonly children?: ComponentChildren
}

/** A painting on its mount, with its name and line. It brings all the paintings, so name it through `lazyFrom`. */
export function Leaf({ slug, children }: LeafProps): JSX.Element {
  const painting = PAINTINGS[slug]!
  const seal = useMemo(() => collectorsSeal(slug), [slug])
  return (
    <figure class="leaf" data-painting={slug}>
      <div class="leaf-paper">
        <img src={painting.src} alt="" />
        <SealMark carving={seal} />
        {children}
      </div>
      <figcaption>
        <strong class="inscription">{t(painting.name)}</strong>
        <p>{t(painting.line)}</p>
      </figcaption>
    </figure>
  )
}
