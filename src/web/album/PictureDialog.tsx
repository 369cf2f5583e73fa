import './leaf.css'
import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import type { Phrasebook } from '../../formats/phrase.ts'
import { downloadBlob, isInAppBrowser } from '../browser/files.ts'
import { today } from '../browser/system.ts'
import { common } from '../i18n/common.ts'
import { titles } from '../i18n/titles.ts'
import { t } from '../i18n/translate.ts'
import { Button } from '../ui/Button.tsx'
import { Dialog } from '../ui/cards.tsx'
import { toast } from '../ui/Notices.tsx'
import type { Card } from './card.ts'

const text = {
  share: ['Share', '分享', '分享'],
  save: ['Save', '保存', '儲存'],
  drawing: ['The ink is drying…', '墨迹未干，稍等片刻……', '墨跡未乾，稍等片刻……'],
  failed: [
    'The picture could not be made. A screenshot will do as well.',
    '图片没能画出来，截个屏也一样。',
    '圖片沒能畫出來，截個圖也一樣。',
  ],
  hold: [
    'Press and hold the picture to keep or send it.',
    '长按图片，就能保存或发给朋友。',
    '長按圖片，就能儲存或傳給朋友。',
  ],
  orHold: [
    'Or hold or right-click the picture to copy it.',
    '也可以长按或右击图片来复制。',
    '也可以長按或右鍵點圖片來複製。',
  ],
  notShared: [
    'It could not be shared. Try saving it.',
    '没能分享出去，试试保存吧。',
    '沒能分享出去，試試儲存吧。',
  ],
} satisfies Phrasebook

interface Picture {
  readonly file: File
  /** A data URL, since apps' own browsers cannot save any other by a long press. */
  readonly src: string
}

async function pictureOf(card: Card): Promise<Picture> {
  const { drawCard } = await import('./card.ts')
  const file = new File([await drawCard(card)], `lianliankan-${today()}.png`, { type: 'image/png' })
  const reader = new FileReader()
  await new Promise((resolve, reject) => {
    reader.onload = resolve
    reader.onerror = reject
    reader.readAsDataURL(file)
  })
  return { file, src: reader.result as string }
}

function share(file: File): void {
  navigator.share?.({ files: [file] }).catch(({ name }: DOMException) => {
    // The player has thought better of it, or has the share sheet open already.
    if (name !== 'AbortError' && name !== 'InvalidStateError') toast(t(text.notShared))
  })
}

interface PictureDialogProps {
  readonly card: Card
  readonly onClose: () => void
}

/** The picture is drawn before it is offered, because a browser shares only straight after a press. */
export function PictureDialog({ card, onClose }: PictureDialogProps): JSX.Element {
  const [picture, setPicture] = useState<Picture | 'drawing' | 'failed'>('drawing')
  useLayoutEffect(() => void pictureOf(card).then(setPicture, () => setPicture('failed')), [])
  const file = typeof picture === 'string' ? null : picture.file
  const canShare = navigator.canShare?.({ files: [file ?? new File([], 'blank.png', { type: 'image/png' })] })
  // These buttons have their places from the first, so that Back does not turn into Save under a finger.
  const offer = { main: file !== null, disabled: file === null, costly: true }
  const canSave = !isInAppBrowser(navigator.userAgent)
  return (
    <Dialog name="picture" title={titles.keepsake} onClose={onClose}>
      <div class="keepsake" role="status">
        {typeof picture === 'string' ? (
          <p class="soft">{t(text[picture])}</p>
        ) : (
          <img src={picture.src} alt={card.heading} />
        )}
      </div>
      {picture !== 'failed' && <p class="note centred">{t(canSave ? text.orHold : text.hold)}</p>}
      <div class="button-pair">
        {canShare && (
          <Button {...offer} icon="send" label={text.share} action="share" onClick={() => share(file!)} />
        )}
        {canSave && (
          <Button
            {...offer}
            icon="save"
            label={text.save}
            action="save-picture"
            onClick={() => downloadBlob(file!.name, file!)}
          />
        )}
        <Button icon="back" label={common.back} keys="Escape" action="close-picture" onClick={onClose} />
      </div>
    </Dialog>
  )
}
