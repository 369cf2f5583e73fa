import type { JSX } from 'preact'
import type { Phrasebook } from '../../i18n/phrase.ts'
import { CopyButton } from '../../ui/CopyButton.tsx'
import { linkTo } from './link.ts'

const text = {
  copyCode: ['Copy code', '复制口令', '複製代碼'],
  copyLink: ['Copy link', '复制链接', '複製連結'],
} satisfies Phrasebook

interface CopyCodeProps {
  readonly code: string
  readonly fitsLink?: boolean
}

/** Copies a code that the Open page reads, or a link to it where the game is hosted. */
export function CopyCode({ code, fitsLink = true }: CopyCodeProps): JSX.Element {
  const link = fitsLink && linkTo(code, location.href)
  return (
    <>
      {link && <CopyButton label={text.copyLink} text={link} action="copy-link" />}
      <CopyButton label={text.copyCode} text={code} action="copy-code" />
    </>
  )
}
