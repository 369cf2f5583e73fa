import './handout.css'
import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useState } from 'preact/hooks'
import { photosIn } from '../../../../formats/photos.ts'
import { listToCsv } from '../../../../formats/words/export.ts'
import { codeIfItFits } from '../../../../formats/words/list-code.ts'
import { isEdited } from '../../../../game/list-edition.ts'
import type { WordList } from '../../../../game/word-list.ts'
import { t } from '../../../i18n/translate.ts'
import { useStore } from '../../../play/games.ts'
import { Button } from '../../../ui/Button.tsx'
import { lazyFrom } from '../../../ui/lazy.tsx'
import { CopyCode, type FileToSave, linkTo, SaveButton } from '../../../ui/transfer.tsx'
import { noteEdition, noteHandedOut, takeOver, toHandOut } from './editions.ts'
import { handoutPage } from './handout.ts'
import { giving } from './handout-text.ts'

const QrDialog = lazyFrom(() => import('./QrDialog.tsx'))('QrDialog')

/** A name that every system accepts for a file. */
export function fileNameOf(listName: string, extension: string): string {
  const stem = listName.replace(/[\\/:*?"<>|\p{C}\s]+/gu, ' ').replace(/^[. ]+|[. ]+$/g, '')
  return `${stem || 'lianliankan'}.${extension}`
}

/** Common chats refuse or cut a message of more characters than this. */
const LONGEST_MESSAGE = 2000

interface ShareProps {
  readonly list: WordList
}

function Ways({ list: own }: ShareProps): JSX.Element {
  const { device } = useStore()
  const list = useMemo(() => toHandOut(device, own), [own, device.id.value])
  const code = useMemo(() => codeIfItFits(list), [list])
  const hasPhotos = useMemo(() => photosIn([list]).size > 0, [list])
  const [failed, setFailed] = useState(false)
  const [showsQr, setShowsQr] = useState(false)
  const isShort = code !== null && code.length <= LONGEST_MESSAGE

  async function pageFile(): Promise<FileToSave | null> {
    const page = await handoutPage(list)
    setFailed(page === null)
    if (page === null) return null
    return {
      name: fileNameOf(list.name, 'html'),
      text: page,
      type: 'text/html',
      toCopy: code ?? listToCsv(list),
    }
  }

  function notePress({ target }: Event): void {
    if ((target as Element).closest('button')) noteHandedOut(device, own)
  }

  return (
    <div class="hand-out-ways" onClickCapture={notePress}>
      <SaveButton icon="save" label={giving.savePage} action="save-page" makeFile={pageFile} />
      {failed && (
        <p class="problem" role="alert">
          {t(giving.noPage)}
        </p>
      )}
      <p class="note">{t(giving.aboutPage)}</p>
      {hasPhotos && <p class="note caution">{t(giving.noPhotos)}</p>}
      {linkTo('', location.href) && (
        <Button label={giving.showQr} action="show-qr" onClick={() => setShowsQr(true)} />
      )}
      {showsQr && <QrDialog list={list} onClose={() => setShowsQr(false)} />}
      {code && <CopyCode code={code} fitsLink={isShort} />}
      {code && <p class="note">{t(giving.aboutCode)}</p>}
      {!isShort && <p class="note caution">{t(code ? giving.longForChat : giving.longForCode)}</p>}
      {list.edition.custody === 'given' && <p class="note">{t(giving.again)}</p>}
    </div>
  )
}

export function Share({ list }: ShareProps): JSX.Element {
  const { device } = useStore()
  useLayoutEffect(() => noteEdition(device, list), [list])
  const mustChoose = useMemo(() => list.edition?.custody === 'received' && isEdited(list), [list])
  return (
    <section class="hand-out">
      <h2>{t(giving.handOut)}</h2>
      {mustChoose ? (
        <>
          <p class="note">{t(giving.changed)}</p>
          <Button label={giving.asNew} action="as-new" onClick={() => takeOver(device, list, 'new')} />
          <Button
            label={giving.asCorrection}
            action="as-correction"
            onClick={() => takeOver(device, list, 'correction')}
          />
        </>
      ) : (
        <Ways list={list} />
      )}
    </section>
  )
}
