import './class.css'
import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useState } from 'preact/hooks'
import { EMPTY_BOOK, placeOf } from '../../../../../formats/homework/class-book.ts'
import { type Assignment, assignmentsOf } from '../../../../../formats/homework/table.ts'
import { listenForTransfers } from '../../../../browser/listen.ts'
import { go } from '../../../../browser/router.ts'
import { language, t } from '../../../../i18n/translate.ts'
import { useStore } from '../../../../play/games.ts'
import type { OpenedProps } from '../../../../play/mode-view.ts'
import { classBookOn } from '../../../../storage/homework.ts'
import { ConfirmButton } from '../../../../ui/Confirm.tsx'
import { Field, Menu } from '../../../../ui/fields.tsx'
import { Page } from '../../../../ui/Page.tsx'
import { FileButton } from '../../../../ui/transfer.tsx'
import { useFileReading } from '../../../file-reading.tsx'
import { allLists, lessonsIn } from '../../../word-lists.ts'
import { lessonInCode } from '../../homework/message.ts'
import { lettering } from '../../names.ts'
import { type Collected, collect, collected } from './collect.ts'
import { nameOf, Results } from './Results.tsx'
import { Roster } from './Roster.tsx'
import { text } from './text.ts'

const MOST_UNREAD_SHOWN = 50

function Report({ of: { results, fresh, unread, hasOverflowed } }: { readonly of: Collected }): JSX.Element {
  return (
    <div class="class-report" role="status">
      <p>
        {t(text.found(results.length, fresh.length))} {hasOverflowed && t(text.full)}
      </p>
      {unread.length > 0 && (
        <details open={unread.length <= 3}>
          <summary>{t(text.unread(unread.length))}</summary>
          <ul>
            {unread.slice(0, MOST_UNREAD_SHOWN).map((code) => (
              <li key={code}>
                <b>{t(text.line(code.line))}</b> · {t(text.reasons[code.reason])} · <bdi>{code.text}</bdi>
              </li>
            ))}
            {unread.length > MOST_UNREAD_SHOWN && (
              <li>{t(text.andMore(unread.length - MOST_UNREAD_SHOWN))}</li>
            )}
          </ul>
          <p class="note">{t(text.sendAgain)}</p>
        </details>
      )}
    </div>
  )
}

/** Takes a chat as soon as it is pasted or dropped, here or anywhere on the page. */
function Intake(): JSX.Element {
  const { device } = useStore()
  const [wasOther, setOther] = useState(false)
  const reading = useFileReading('anything', (opened) => {
    if (opened.type === 'homework') collect(device, opened)
    else setOther(true)
  })
  function take(input: File | string): void {
    setOther(false)
    reading.start(input)
  }
  useLayoutEffect(() => listenForTransfers(() => true, take), [])
  // A phone's keyboard may insert the clipboard without a paste.
  function takeField({ currentTarget: field }: { readonly currentTarget: HTMLTextAreaElement }): void {
    if (field.value.trim()) take(field.value)
    field.value = ''
  }
  function takePaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text/plain')
    if (!pasted) return
    event.preventDefault()
    take(pasted)
  }
  return (
    <>
      <div class="class-intake">
        <Field label={text.paste}>
          <textarea
            rows={1}
            spellcheck={false}
            placeholder={t(text.pasteHere)}
            onPaste={takePaste}
            onInput={takeField}
          />
        </Field>
        <FileButton onFile={take} />
      </div>
      {reading.status}
      {wasOther ? (
        <p class="problem" role="alert">
          {t(text.noneFound)}
        </p>
      ) : (
        collected.value && <Report of={collected.value} />
      )}
    </>
  )
}

function withLessonNamed(assignment: Assignment): Assignment {
  const { list, lesson } = assignment
  const known = list && lessonsIn(list).find((each) => lessonInCode(list, each) === lesson)
  return known ? { ...assignment, lesson: known.name } : assignment
}

export function ClassPage(): JSX.Element {
  const store = useStore()
  const book = classBookOn(store.device)
  const { results, roster } = book.value
  const assignments = useMemo(
    () => assignmentsOf(results, allLists(store)).map(withLessonNamed),
    [results, store.device.lists.value, language.value],
  )
  const paste = collected.value
  /** A choice holds until the next paste, which shows the list that it brought. */
  const [choice, choose] = useState({ key: '', paste })
  const [news] = paste?.fresh.length ? paste.fresh : (paste?.results ?? [])
  const shown =
    assignments.find(({ key }) => choice.paste === paste && key === choice.key) ??
    assignments.find((each) => news && each.results.some((result) => placeOf(result) === placeOf(news))) ??
    assignments[0]
  function clearAll(): void {
    book.update(() => EMPTY_BOOK)
    collected.value = null
  }
  return (
    <Page wide={shown !== undefined} fromTop title={lettering.homework} onBack={() => go('words')}>
      {!shown && <p class="soft centred">{t(text.how)}</p>}
      <Intake />
      {shown && assignments.length > 1 && (
        <Menu
          label={text.list}
          options={assignments.map(({ key }) => key)}
          value={shown.key}
          show={(key) => nameOf(assignments.find((each) => each.key === key)!)}
          onChange={(key) => choose({ key, paste })}
        />
      )}
      {shown ? <Results assignment={shown} /> : <Roster absent={null} />}
      <p class="note">{t(text.honesty)}</p>
      <p class="note">{t(text.limits)}</p>
      {(assignments.length > 1 || roster.length > 0) && (
        <ConfirmButton
          look="quiet"
          label={text.clearAll}
          action="clear-class"
          question={text.confirmClearAll}
          onClick={clearAll}
        />
      )}
    </Page>
  )
}

export function OpenedHomework({ opened }: OpenedProps<'homework'>): null {
  const { device } = useStore()
  useLayoutEffect(() => {
    collect(device, opened)
    go('class')
  }, [opened])
  return null
}
