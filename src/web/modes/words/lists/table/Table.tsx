import type { JSX } from 'preact'
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks'
import { withToneMarks } from '../../../../../formats/words/pinyin.ts'
import { tidyCell } from '../../../../../formats/words/sheet.ts'
import { pictureOf, sideText } from '../../../../../game/word-list.ts'
import { t } from '../../../../i18n/translate.ts'
import { Icon } from '../../../../ui/Icon.tsx'
import { announce } from '../../../../ui/Notices.tsx'
import { Side } from '../../../Side.tsx'
import { letter } from '../../../side-lettering.ts'
import { text as lists } from '../text.ts'
import { BLANK, isPair, type Spot, spliced, withCell } from './draft.ts'
import { effectOf } from './keys.ts'
import { text } from './text.ts'
import type { Editing } from './use-editing.ts'

/** Only these rows exist at a time: more than the table's height in editor.css can show. */
const ROWS_DRAWN = 28
const ROWS_ABOVE = 6
/** Safari ends a composition before it reports the key that ended it, and gives that key this code. */
const INPUT_METHOD_KEY = 229

interface TableProps {
  readonly editing: Editing
  /** The cell that had the focus last. */
  readonly current: Spot | null
  readonly onEnter: (spot: Spot) => void
  /** Escape was pressed with no typing to take back. */
  readonly onLeave: () => void
}

export function deleteRow({ draft, change }: Editing, row: number): void {
  if (row >= draft.rows.length) return
  change(spliced(draft, row, 1), { spot: { row, column: 0 } })
  announce(t(text.deleted))
}

/** Rows of cells to type in, which end in a spare one. */
export function Table({ editing, current, onEnter, onLeave }: TableProps): JSX.Element {
  const { draft, faults, numbers, visit, change, show } = editing
  const { rows } = draft
  const id = useId()
  const scroller = useRef<HTMLDivElement>(null)
  const [top, setTop] = useState(0)
  /** What the current cell held when it was entered, for Escape. */
  const entered = useRef<string | null>(null)
  const count = rows.length + 1
  const within = (row: number): number => Math.min(row, rows.length)

  // The headings stand above the part that scrolls, and must leave the same room for its bar.
  useLayoutEffect(() => {
    const { parentElement, offsetWidth, clientWidth } = scroller.current!
    parentElement!.style.setProperty('--scroll-bar', `${offsetWidth - clientWidth}px`)
  }, [])

  useLayoutEffect(() => {
    if (!visit) return
    const cells = scroller.current!.querySelectorAll<HTMLElement>(`[data-at="${within(visit.row)}"] .cell`)
    const cell = cells[visit.column] ?? cells[0]!
    if (visit.focus) {
      cell.focus({ preventScroll: true })
      if (cell instanceof HTMLInputElement) cell.select()
    }
    cell.scrollIntoView({ block: 'nearest' })
    entered.current = null
  }, [visit])

  function type(spot: Spot, typed: string): void {
    entered.current ??= rows[spot.row]?.[spot.column] ?? ''
    change(withCell(draft, spot.row, spot.column, typed), { spot, typingIn: `${spot.row},${spot.column}` })
  }

  /** Once a cell is left, `tian1` shows as it will be saved. */
  function markTone(spot: Spot, typed: string): void {
    const marked = withToneMarks(typed)
    const isSaved = (): boolean =>
      editing.words.entries.some((entry) => entry[spot.column] === tidyCell(marked))
    if (marked !== typed && isSaved()) type(spot, marked)
  }

  function press(event: KeyboardEvent, spot: Spot): void {
    if (event.isComposing || event.keyCode === INPUT_METHOD_KEY) {
      event.stopPropagation()
      return
    }
    const { key, shiftKey, target } = event
    const input = target instanceof HTMLInputElement ? target : null
    const atStart = !input || input.selectionEnd === 0
    const atEnd = !input || input.selectionStart === input.value.length
    const command = event.ctrlKey || event.metaKey
    const effect = event.altKey ? null : effectOf({ key, shiftKey, command, atStart, atEnd }, spot, rows)
    if (key === 'Escape') {
      if (entered.current === null) onLeave()
      else type(spot, entered.current)
      entered.current = null
    } else if (effect === 'insert') {
      const below = { row: within(spot.row + 1), column: 0 }
      change(spliced(draft, below.row, 0, [BLANK]), { spot: below })
      show({ ...below, focus: true })
    } else if (effect === 'delete') {
      // A key that is held to empty a cell must not go on to eat the rows above.
      if (event.repeat) return
      deleteRow(editing, spot.row)
      show({ ...spot, row: Math.max(0, spot.row - (command ? 0 : 1)), focus: true })
    } else if (effect) show({ ...effect, focus: true })
    else if (!input && (key === 'Backspace' || key === 'Delete')) {
      type(spot, '')
      show({ ...spot, focus: true })
    } else return
    event.preventDefault()
  }

  function cellAt(spot: Spot, value: string, label: string): JSX.Element {
    const { row, column } = spot
    const isCurrent = current ? within(current.row) === row : row === 0
    const shared = {
      class: 'cell',
      tabIndex: isCurrent ? 0 : -1,
      'aria-describedby': faults.has(row) ? `${id}-${row}` : undefined,
      onKeyDown: (event: KeyboardEvent): void => press(event, spot),
      onFocus(): void {
        entered.current = null
        onEnter(spot)
      },
    }
    if (pictureOf(value)) {
      return (
        <button key={column} type="button" aria-label={`${label}: ${sideText(value)}`} {...shared}>
          <Side side={value} />
        </button>
      )
    }
    return (
      <input
        key={column}
        type="text"
        dir="auto"
        autoComplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterKeyHint="next"
        aria-label={label}
        aria-invalid={faults.has(row)}
        placeholder={row === rows.length && column === 0 ? t(text.newWord) : undefined}
        value={value}
        data-found={(visit && !visit.focus && visit.row === row && visit.column === column) || undefined}
        data-lettering={letter(withToneMarks(value), editing.words.entries).lettering}
        onInput={(event) => type(spot, event.currentTarget.value)}
        onChange={() => markTone(spot, value)}
        {...shared}
      />
    )
  }

  function rowAt(row: number): JSX.Element {
    const cells = rows[row] ?? BLANK
    const number = numbers[row] ?? (numbers[row - 1] ?? 0) + 1
    const fault = faults.get(row)
    const labelOf = (column: number): string =>
      isPair(cells) ? `${t(column ? lists.backColumn : lists.frontColumn)} ${number}` : t(text.lessonName)
    return (
      <div
        key={row}
        class={isPair(cells) ? 'table-row' : 'table-row lesson'}
        data-at={row}
        data-fault={fault}
        data-current={current?.row === row || undefined}
        style={{ top: `calc(${row} * var(--row))` }}
      >
        <span class="row-number" aria-hidden="true">
          {!isPair(cells) ? <Icon name="flag" /> : row < rows.length ? number : '+'}
        </span>
        {cells.map((value, column) => cellAt({ row, column }, value, labelOf(column)))}
        {row < rows.length && (
          <button
            type="button"
            class="row-delete"
            tabIndex={-1}
            aria-label={t(isPair(cells) ? text.deletePair(number) : text.deleteLesson)}
            title={t(isPair(cells) ? text.deletePair(number) : text.deleteLesson)}
            onClick={(event) => event.detail > 1 || deleteRow(editing, row)}
          >
            <Icon name="close" />
          </button>
        )}
        {fault && (
          <span id={`${id}-${row}`} hidden>
            {t(text.faults[fault])}
          </span>
        )}
      </div>
    )
  }

  const first = Math.max(0, Math.min(top - ROWS_ABOVE, count - ROWS_DRAWN))
  const near = Array.from({ length: Math.min(count, ROWS_DRAWN) }, (_, at) => first + at)
  // The row with the focus stays when it is scrolled away, and one that is asked for comes before the scroll.
  const drawn = new Set([...near, within(current?.row ?? 0), within(visit?.row ?? 0)])
  return (
    <div
      ref={scroller}
      class="word-table"
      data-table="editor"
      onScroll={({ currentTarget: { scrollTop, scrollHeight } }) =>
        setTop(Math.floor((scrollTop / scrollHeight) * count))
      }
    >
      <div style={{ height: `calc(${count} * var(--row))` }}>
        {[...drawn].sort((a, b) => a - b).map(rowAt)}
      </div>
    </div>
  )
}
