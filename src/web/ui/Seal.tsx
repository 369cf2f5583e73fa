import './seal.css'
import type { JSX } from 'preact'
import type { Phrase } from '../i18n/phrase.ts'
import { t } from '../i18n/translate.ts'

/** A cinnabar stamp of one character from `titles`. It is ornament, so it is not read out. */
export function Seal({ character }: { readonly character: Phrase }): JSX.Element {
  return <span class="seal brush" aria-hidden="true" data-character={t(character)} />
}
