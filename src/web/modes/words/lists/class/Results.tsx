import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { placeOf } from '../../../../../formats/homework/class-book.ts'
import { pupilKey, type Result } from '../../../../../formats/homework/result.ts'
import {
  type Assignment,
  type ClassTable,
  type Row,
  tableOf,
  tableToCsv,
} from '../../../../../formats/homework/table.ts'
import type { WordList } from '../../../../../game/word-list.ts'
import { go } from '../../../../browser/router.ts'
import { t } from '../../../../i18n/translate.ts'
import { useStore } from '../../../../play/games.ts'
import { classBookOn } from '../../../../storage/homework.ts'
import type { Device } from '../../../../storage/store.ts'
import { Button } from '../../../../ui/Button.tsx'
import { ConfirmButton } from '../../../../ui/Confirm.tsx'
import { type FileToSave, SaveButton } from '../../../../ui/transfer.tsx'
import { Side } from '../../../Side.tsx'
import { text as handIn } from '../../homework/hand-in-text.ts'
import { dayPlayed, wordOf } from '../../homework/message.ts'
import { addList } from '../Composer.tsx'
import { tidyListName } from '../controls.tsx'
import { fileNameOf } from '../Share.tsx'
import { collected } from './collect.ts'
import { Roster } from './Roster.tsx'
import { text } from './text.ts'

/** Enough for two rounds. */
const MOST_HARDEST = 16
/** In a pupil's row. The spreadsheet has them all. */
const MOST_SPELLED = 12

export function nameOf({ title, lesson }: Assignment): string {
  return [title, lesson].filter(Boolean).join(' · ')
}

function remarkOn({ result, words }: Row, { list }: Assignment): string {
  const unnamed = list ? result.missed - words.length : 0
  return [unnamed > 0 && t(text.unnamed(unnamed)), result.hasGap && t(handIn.gap)].filter(Boolean).join(' · ')
}

interface PartProps {
  readonly assignment: Assignment
  readonly table: ClassTable
}

function remove(device: Device, results: readonly Result[]): void {
  const gone = new Set(results.map(placeOf))
  classBookOn(device).update((old) => ({
    ...old,
    results: old.results.filter((result) => !gone.has(placeOf(result))),
  }))
}

function Pupils({ assignment, table }: PartProps): JSX.Element {
  const { device } = useStore()
  /** With those for earlier editions, one of which would take the row's place. */
  const allOf = (name: string): Result[] =>
    assignment.results.filter(({ pupil }) => pupilKey(pupil) === pupilKey(name))
  const { name, day, learned, missed } = text.columns
  return (
    <table class="class-table">
      <thead>
        <tr>
          {[name, day, learned, missed].map((heading) => (
            <th key={heading} scope="col">
              {t(heading)}
            </th>
          ))}
          <td />
        </tr>
      </thead>
      <tbody>
        {table.rows.map((row) => {
          const { result, words } = row
          const spelled = words.slice(0, MOST_SPELLED).map(wordOf)
          const remark = remarkOn(row, assignment)
          return (
            <tr key={result.pupil}>
              <th scope="row">
                <bdi>{result.pupil}</bdi>
                {table.strangers.includes(result.pupil) && <small>{t(text.stranger)}</small>}
              </th>
              <td>{dayPlayed(result, { month: 'short', day: 'numeric' })}</td>
              <td>
                {result.learned} / {result.total}
                <span class="class-bar" style={{ '--share': result.learned / result.total }} />
              </td>
              <td>
                <b>{result.missed}</b> <bdi>{spelled.join(t(handIn.comma))}</bdi>
                {words.length > MOST_SPELLED && '…'}
                {remark && <small>{remark}</small>}
              </td>
              <td>
                <ConfirmButton
                  look="round"
                  icon="close"
                  label={text.remove(result.pupil)}
                  action="remove-result"
                  question={text.confirmRemove(result.pupil)}
                  onClick={() => remove(device, allOf(result.pupil))}
                />
              </td>
            </tr>
          )
        })}
      </tbody>
    </table>
  )
}

function Hardest({ list, table }: { readonly list: WordList; readonly table: ClassTable }): JSX.Element {
  const store = useStore()
  const hardest = table.hardest.slice(0, MOST_HARDEST)
  function makeList(): void {
    addList(store, {
      name: tidyListName(t(text.reviewName(list.name))),
      entries: hardest.map(([word]) => word),
      ...(list.languages && { languages: list.languages }),
    })
  }
  return (
    <section class="class-part" data-part="hardest">
      <h2>{t(text.hardest)}</h2>
      <ol>
        {hardest.map(([word, pupils]) => (
          <li key={word}>
            <Side side={word[0]} among={list.entries} />
            <Side side={word[1]} among={list.entries} />
            <small>{t(text.pupils(pupils))}</small>
          </li>
        ))}
      </ol>
      <Button look="primary" label={text.makeList(hardest.length)} action="make-list" onClick={makeList} />
    </section>
  )
}

function NoList({ assignment: { results } }: Pick<PartProps, 'assignment'>): JSX.Element {
  const inChat = collected.value?.lists.find(({ list, words }) =>
    results.some((result) => result.list === list || result.words === words),
  )
  return (
    <>
      <p class="note class-caution">{t(text.noList)}</p>
      {inChat && (
        <Button
          icon="open"
          label={text.openList}
          action="open-list"
          onClick={() => go(`open/${inChat.code}`)}
        />
      )}
    </>
  )
}

function sheetOf({ assignment, table }: PartProps): FileToSave {
  const { name, lesson, day, learned, practised, total, missed, words, remark } = text.columns
  const csv = tableToCsv(assignment, table, {
    headings: [name, text.list, lesson, day, learned, practised, total, missed, words, remark].map(t),
    absent: t(text.absent),
    remarkOn: (row) => remarkOn(row, assignment),
  })
  return { name: fileNameOf(t(text.fileName(nameOf(assignment))), 'csv'), text: csv, type: 'text/csv' }
}

/** The class's results for one list or lesson. */
export function Results({ assignment }: Pick<PartProps, 'assignment'>): JSX.Element {
  const { device } = useStore()
  const { roster } = classBookOn(device).value
  const table = useMemo(() => tableOf(assignment, roster), [assignment, roster])
  const { list } = assignment
  function clear(): void {
    remove(device, assignment.results)
    collected.value = null
  }
  return (
    <div class="class-halves">
      <section class="class-part">
        <h2>
          <bdi>{nameOf(assignment)}</bdi> · {t(text.handedIn(table.rows.length))}
        </h2>
        {!list && <NoList assignment={assignment} />}
        <Pupils assignment={assignment} table={table} />
        {list && table.rows.some(({ result, words }) => words.length < result.missed) && (
          <p class="note">{t(text.whyUnnamed)}</p>
        )}
        <div class="button-pair">
          <SaveButton
            icon="save"
            label={text.export}
            action="export-results"
            makeFile={() => sheetOf({ assignment, table })}
          />
          <ConfirmButton
            label={text.clear}
            action="clear-results"
            question={text.confirmClear(nameOf(assignment), table.rows.length)}
            onClick={clear}
          />
        </div>
      </section>
      <div class="stack">
        <Roster absent={table.absent} />
        {list && table.hardest.length > 0 && <Hardest list={list} table={table} />}
      </div>
    </div>
  )
}
