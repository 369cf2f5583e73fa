import './goals.css'
import type { JSX } from 'preact'
import type { Phrase } from '../../formats/phrase.ts'
import type { Board, Layer } from '../../rules/board.ts'
import { goalsOf, isMet } from '../../rules/marks.ts'
import type { MarkName } from '../../rules/mechanics/all.ts'
import { markedPlaces } from '../../rules/mechanics/mechanic.ts'
import { MarkIcon } from '../board/marks/MarkIcon.tsx'
import { MARK_TEXTS } from '../board/marks/text.ts'
import { t } from '../i18n/translate.ts'
import { useTable } from './table.ts'

const TASKS: Partial<Record<MarkName, Phrase>> = {
  rabbit: ['Steps down', '玉兔下凡', '玉兔下凡'],
  harvest: ['Gathered', '收稻穗', '收稻穗'],
  lantern: ['Lanterns lit', '点灯笼', '點燈籠'],
}

/** What is still to do: rows for a piece to drop, or else marks to take. */
function workLeft({ rows, cols }: Board, layer: Layer, isPiece: boolean): number {
  return markedPlaces(layer).reduce(
    (sum, place) => sum + (isPiece ? rows - 1 - Math.floor(place / cols) : 1),
    0,
  )
}

/** How far each of the board's goals has come. */
export function Goals(): JSX.Element {
  const { session } = useTable()
  const { board } = session.position.value
  const { start } = session.run.peek().game
  return (
    <div class="goals">
      {goalsOf(board).map((goal) => {
        const { name, on } = goal
        const [all, left] = [start, board].map((each) =>
          workLeft(each, each.layers![name]!, on === 'stone'),
        ) as [number, number]
        return (
          <p
            key={name}
            data-goal={name}
            data-met={isMet(board, goal) || undefined}
            title={t(MARK_TEXTS[name].rule)}
          >
            <MarkIcon name={name} />
            <span>{t(TASKS[name] ?? MARK_TEXTS[name].name)}</span>
            <b>
              {all - left}/{all}
            </b>
          </p>
        )
      })}
    </div>
  )
}
