import './form.css'
import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { Phrase, Phrasebook } from '../../formats/phrase.ts'
import { download, isInAppBrowser } from '../browser/files.ts'
import { common } from '../i18n/common.ts'
import { t } from '../i18n/translate.ts'
import { Button, type ButtonProps } from './Button.tsx'
import { Dialog } from './cards.tsx'

const copyText = {
  copied: ['Copied. Paste it wherever you like.', '已复制，可以去粘贴了。', '已複製，可以去貼上了。'],
  refused: [
    'The browser would not copy it. Please copy it from here:',
    '浏览器不允许自动复制，请手动复制：',
    '瀏覽器不允許自動複製，請手動複製：',
  ],
} satisfies Phrasebook

interface Attempt {
  readonly text: string
  readonly result: keyof typeof copyText
  /** The old way may claim a success that it did not have, so its field stays. */
  readonly showsField?: boolean
}

interface CopyButtonProps extends Pick<ButtonProps, 'look' | 'main'> {
  readonly label: Phrase
  readonly text: string
  /** The page hook, `data-action`. */
  readonly action?: string
}

/** Copies a text. Where the clipboard is missing or refused, it shows the text selected and tries the old way. */
export function CopyButton({ label, text, action = 'copy', ...button }: CopyButtonProps): JSX.Element {
  const [attempt, setAttempt] = useState<Attempt | null>(null)
  const field = useRef<HTMLTextAreaElement>(null)
  const result = attempt?.text === text ? attempt.result : null
  useLayoutEffect(() => {
    if (!field.current || attempt?.result !== 'refused') return
    field.current.focus()
    field.current.select()
    // iOS selects nothing without this.
    field.current.setSelectionRange(0, attempt.text.length)
    if (document.execCommand('copy')) setAttempt({ ...attempt, result: 'copied' })
  }, [attempt])

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text)
      setAttempt({ text, result: 'copied' })
    } catch {
      setAttempt({ text, result: 'refused', showsField: true })
    }
  }

  // The answer is given in place, since a toast would be hidden behind a modal dialog.
  return (
    <div class="copy-button" data-copy={result}>
      <Button {...button} icon="copy" label={label} action={action} onClick={copy} />
      <p class="note" role="status">
        {result && t(copyText[result])}
      </p>
      {result && attempt?.showsField && (
        <textarea ref={field} readOnly rows={4} aria-label={t(label)} value={text} />
      )}
    </div>
  )
}

const saveText = {
  notSaved: ['No file?', '没存下来？', '沒存下來？'],
  title: ['Copy it instead', '改用复制', '改用複製'],
  why: [
    'Some browsers cannot save files, such as those inside WeChat and QQ.',
    '微信、QQ 等应用里的浏览器可能无法保存文件。',
    '微信、LINE 等應用程式裡的瀏覽器可能無法儲存檔案。',
  ],
  keep: [
    'Copy this and keep it in a note. To use it, choose More on the home screen, then Open, and paste it.',
    '可以复制下来，存进备忘录。要用时，在主页点“更多”，粘贴到“打开”里。',
    '可以複製下來，存進備忘錄。要用時，在首頁點「更多」，貼到「開啟」裡。',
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
        <Button look="quiet" label={saveText.notSaved} action="not-saved" onClick={offerCopy} />
      )}
      {file && (
        <Dialog name="copy-instead" title={saveText.title} onClose={close}>
          <p>{t(saveText.why)}</p>
          <p>{t(saveText.keep)}</p>
          <CopyButton label={saveText.copy} text={file.toCopy ?? file.text} action="copy-file" />
          <p class="note">{t(saveText.forFile)}</p>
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
              label={saveText.anyway}
              action="save-anyway"
              onClick={() => save(file)}
            />
          </div>
        </Dialog>
      )}
    </>
  )
}

const CHOOSE: Phrase = ['Choose a file', '选择文件', '選擇檔案']

interface FileButtonProps {
  readonly label?: Phrase
  readonly multiple?: boolean
  /** Is given the first file, and all of them. */
  readonly onFile: (file: File, files: readonly File[]) => void
}

export function FileButton({ label = CHOOSE, multiple, onFile }: FileButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null)
  function take(): void {
    const files = [...input.current!.files!]
    if (files[0]) onFile(files[0], files)
    // So that choosing the same file again, once mended, is noticed.
    input.current!.value = ''
  }
  return (
    <>
      <Button icon="open" label={label} action="choose-file" onClick={() => input.current!.click()} />
      <input ref={input} type="file" multiple={multiple} hidden onChange={take} />
    </>
  )
}

const OWN_COMPUTER = /^(?:(?:.+\.)?localhost\.?|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/

/** The link to a route, or `null` where the game's address would mean nothing on a friend's device. */
export function linkTo(route: string, address: string): string | null {
  const { protocol, hostname, origin, pathname } = new URL(address)
  const isHosted = /^https?:$/.test(protocol) && !OWN_COMPUTER.test(hostname)
  return isHosted ? `${origin}${pathname}#/${route}` : null
}

const codeText = {
  copyCode: ['Copy code', '复制口令', '複製代碼'],
  copyLink: ['Copy link', '复制链接', '複製連結'],
} satisfies Phrasebook

interface CopyCodeProps {
  readonly code: string
  readonly fitsLink?: boolean
  /** Where the link leads, if there is a better place than the Open page. */
  readonly route?: string
}

/** Copies a code that the Open page reads, or a link to it where the game is hosted. */
export function CopyCode({ code, fitsLink = true, route = `open/${code}` }: CopyCodeProps): JSX.Element {
  const link = fitsLink && linkTo(route, location.href)
  return (
    <>
      {link && <CopyButton label={codeText.copyLink} text={link} action="copy-link" />}
      <CopyButton label={codeText.copyCode} text={code} action="copy-code" />
    </>
  )
}
