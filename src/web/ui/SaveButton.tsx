import './copy-button.css'
import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { download, isInAppBrowser } from '../files.ts'
import { common } from '../i18n/common.ts'
import type { Phrase, Phrasebook } from '../i18n/phrase.ts'
import { t } from '../i18n/translate.ts'
import { Button, type ButtonProps } from './Button.tsx'
import { CopyButton } from './CopyButton.tsx'
import { Dialog } from './Dialog.tsx'

const wording = {
  notSaved: ['No file?', '没存下来？', '沒存下來？'],
  title: ['Copy it instead', '改用复制', '改用複製'],
  why: [
    'Some browsers cannot save files, such as those inside WeChat and QQ.',
    '微信、QQ 等应用里的浏览器可能无法保存文件。',
    '微信、LINE 等應用程式裡的瀏覽器可能無法儲存檔案。',
  ],
  keep: [
    'Copy this and keep it in a note. To use it, paste it into Open on the game’s home screen.',
    '可以复制下来，存进备忘录。要用时，粘贴到游戏主页的“打开”里。',
    '可以複製下來，存進備忘錄。要用時，貼到遊戲首頁的「開啟」裡。',
  ],
  forFile: [
    'For a file, copy first, then choose “Open in browser” from the app’s ⋯ menu. Paste it into Open there, and save again.',
    '想要文件：先复制，再点右上角的 ⋯，选“在浏览器打开”，在那里粘贴到“打开”后重新保存。',
    '想要檔案：先複製，再點 ⋯ 選單，選「在瀏覽器開啟」，在那裡貼到「開啟」後重新儲存。',
  ],
  copy: ['Copy', '复制', '複製'],
  anyway: ['Try saving the file', '试试保存文件', '試試儲存檔案'],
} satisfies Phrasebook

export interface FileToSave {
  readonly name: string
  readonly text: string
  readonly type?: string
  /** What to copy in its place, if the file itself is too long to paste. Open must be able to read it. */
  readonly toCopy?: string
}

interface SaveButtonProps extends Pick<ButtonProps, 'icon' | 'action'> {
  readonly label: Phrase
  /** Gives `null` if there is no file, having told the player why. */
  readonly makeFile: () => FileToSave | null | Promise<FileToSave | null>
}

/** The one way to save a file. A page cannot tell that a download failed, so copying is always offered after it. */
export function SaveButton({ makeFile, ...button }: SaveButtonProps): JSX.Element {
  const hasTried = useSignal(false)
  const offered = useSignal<FileToSave | null>(null)
  const file = offered.value
  const save = ({ name, text, type }: FileToSave): void => download(name, text, type)
  const close = (): void => {
    offered.value = null
  }

  async function offerCopy(): Promise<void> {
    offered.value = await makeFile()
  }

  async function trySaving(): Promise<void> {
    const made = await makeFile()
    if (made) save(made)
    hasTried.value = made !== null
  }

  return (
    <>
      <Button {...button} onClick={isInAppBrowser(navigator.userAgent) ? offerCopy : trySaving} />
      {hasTried.value && (
        <Button look="quiet" label={wording.notSaved} action="not-saved" onClick={offerCopy} />
      )}
      {file && (
        <Dialog name="copy-instead" title={wording.title}>
          <p>{t(wording.why)}</p>
          <p>{t(wording.keep)}</p>
          <CopyButton label={wording.copy} text={file.toCopy ?? file.text} action="copy-file" />
          <p class="note">{t(wording.forFile)}</p>
          <div class="row">
            <Button
              look="quiet"
              icon="back"
              label={common.back}
              keys="Escape"
              action="close"
              onClick={close}
            />
            <Button
              look="quiet"
              icon="save"
              label={wording.anyway}
              action="save-anyway"
              onClick={() => save(file)}
            />
          </div>
        </Dialog>
      )}
    </>
  )
}
