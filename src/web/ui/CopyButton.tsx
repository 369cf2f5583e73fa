import './copy-button.css'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { Phrase, Phrasebook } from '../i18n/phrase.ts'
import { t } from '../i18n/translate.ts'
import { Button } from './Button.tsx'

const wording = {
  copied: ['Copied. Paste it wherever you like.', '已复制，可以去粘贴了。', '已複製，可以去貼上了。'],
  refused: [
    'The browser would not copy it. Please copy it from here:',
    '浏览器不允许自动复制，请手动复制：',
    '瀏覽器不允許自動複製，請手動複製：',
  ],
} satisfies Phrasebook

interface Attempt {
  readonly text: string
  readonly result: keyof typeof wording
  /** The old way may claim a success that it did not have, so its field stays. */
  readonly showsField?: boolean
}

interface CopyButtonProps {
  readonly label: Phrase
  readonly text: string
  /** The page hook, `data-action`. */
  readonly action?: string
}

/** Copies a text. Where the clipboard is missing or refused, it shows the text selected and tries the old way. */
export function CopyButton({ label, text, action = 'copy' }: CopyButtonProps): JSX.Element {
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
      <Button icon="copy" label={label} action={action} onClick={copy} />
      <p class="note" role="status">
        {result && t(wording[result])}
      </p>
      {result && attempt?.showsField && (
        <textarea ref={field} readOnly rows={4} aria-label={t(label)} value={text} />
      )}
    </div>
  )
}
