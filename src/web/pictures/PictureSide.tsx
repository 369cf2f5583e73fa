import './pictures.css'
import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { isPhoto } from '../../formats/photos.ts'
import type { Phrase } from '../../formats/phrase.ts'
import { t } from '../i18n/translate.ts'
import { photoStore } from '../storage/photos.ts'
import { findPicture, peekPicture } from './sources.ts'

const nameOf = (label: string): Phrase => [`Picture: ${label}`, `图片：${label}`, `圖片：${label}`]

interface PictureSideProps {
  readonly source: string
  readonly label: string
  /** What stands in for a picture that is missing. */
  readonly children: JSX.Element
}

/** It is as high as `--picture-size`, which follows the text around it unless it is set. */
export function PictureSide({ source, label, children }: PictureSideProps): JSX.Element {
  const [sought, setSought] = useState<{ source: string; isMissing: boolean } | null>(null)
  useLayoutEffect(() => {
    let isWanted = true
    if (peekPicture(source)) setSought(null)
    else void findPicture(source).then((url) => isWanted && setSought({ source, isMissing: !url }))
    return () => {
      isWanted = false
    }
  }, [source, photoStore.arrivals.value])
  if (sought?.source === source && sought.isMissing) return children
  const url = peekPicture(source)
  return (
    <span
      class="picture-side"
      data-photo={isPhoto(source) || undefined}
      role="img"
      aria-label={t(nameOf(label))}
    >
      {url && (
        <img src={url} alt="" draggable={false} onError={() => setSought({ source, isMissing: true })} />
      )}
    </span>
  )
}
