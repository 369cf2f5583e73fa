import type { JSX } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { listToCsv } from '../../../formats/words/export.ts'
import type { WordList } from '../../../game/words/list.ts'
import { t } from '../../i18n/translate.ts'
import { type FileToSave, SaveButton } from '../../ui/SaveButton.tsx'
import { CopyCode } from '../open/CopyCode.tsx'
import { fileNameOf } from './file-name.ts'
import { handoutPage } from './handout-page.ts'
import { codeIfItFits } from './packing.ts'
import { text } from './text.ts'

/** Common chats refuse or cut a message of more characters than this. */
const LONGEST_MESSAGE = 2000

export function Share({ list }: { readonly list: WordList }): JSX.Element {
  const code = useMemo(() => codeIfItFits(list), [list])
  const [failed, setFailed] = useState(false)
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

  return (
    <section class="hand-out">
      <h2>{t(text.handOut)}</h2>
      <SaveButton icon="save" label={text.savePage} action="save-page" makeFile={pageFile} />
      {failed && (
        <p class="problem" role="alert">
          {t(text.noPage)}
        </p>
      )}
      <p class="note">{t(text.aboutPage)}</p>
      {code && <CopyCode code={code} fitsLink={isShort} />}
      {code && <p class="note">{t(text.aboutCode)}</p>}
      {!isShort && <p class="note caution">{t(code ? text.longForChat : text.longForCode)}</p>}
    </section>
  )
}
