import type { JSX } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { lessonAlone } from '../../../../formats/words/giving.ts'
import { codeIfItFits, type SharedList } from '../../../../formats/words/list-code.ts'
import { common } from '../../../i18n/common.ts'
import { t } from '../../../i18n/translate.ts'
import { Button } from '../../../ui/Button.tsx'
import { Dialog } from '../../../ui/cards.tsx'
import { linkTo } from '../../../ui/transfer.tsx'
import { lettering } from '../names.ts'
import { Select } from './controls.tsx'
import { giving } from './handout-text.ts'
import { type Qr, qrOf } from './qr.ts'

/** Not even digits alone would fit beyond this, and trying takes time. */
const LONGEST_LINK = 3100

function qrFor(list: SharedList): Qr | null {
  const code = list.entries.length > 0 && codeIfItFits(list)
  const link = code && linkTo(`open/${code}`, location.href)
  return link && link.length <= LONGEST_LINK ? qrOf(link) : null
}

/** The list's link, as large as the screen allows. */
export function QrDialog({ list, onClose }: { readonly list: SharedList; onClose(): void }): JSX.Element {
  const whole = useMemo(() => qrFor(list), [list])
  const lessons = whole ? [] : (list.lessons ?? [])
  const [at, setAt] = useState(0)
  const shown = useMemo(() => (lessons[at] ? lessonAlone(list, at) : list), [list, at])
  const qr = useMemo(() => (shown === list ? whole : qrFor(shown)), [shown])
  return (
    <Dialog name={qr || lessons.length > 0 ? 'qr' : 'no-qr'} title={lettering.list} onClose={onClose}>
      {qr && (
        <svg class="qr" viewBox={`0 0 ${qr.size} ${qr.size}`} role="img" aria-label={t(giving.scan)}>
          <path d={qr.path} />
        </svg>
      )}
      <p class="list-news">
        <bdi>{shown.name}</bdi>
      </p>
      <p class={qr ? 'soft' : 'note caution'}>{t(qr ? giving.scan : giving.longForQr)}</p>
      {lessons.length > 0 && (
        <>
          <p class="note">{t(giving.chooseLesson)}</p>
          <Select
            label={giving.lesson}
            options={lessons.map(({ name }) => name)}
            value={at}
            onChange={setAt}
          />
        </>
      )}
      <Button main icon="back" label={common.back} keys="Escape" action="close" onClick={onClose} />
    </Dialog>
  )
}
