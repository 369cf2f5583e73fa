import type { JSX } from 'preact'
import { titles } from '../../i18n/titles.ts'
import { Page } from '../../ui/Page.tsx'
import { Help } from './Help.tsx'

export function HelpPage(): JSX.Element {
  return (
    <Page wide title={titles.help}>
      <Help />
    </Page>
  )
}
