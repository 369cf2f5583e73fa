import type { Phrase } from '../../../formats/phrase.ts'
import { type Board, EMPTY, type Place } from '../../../rules/board.ts'
import { limitsOf, mechanicsOf } from '../../../rules/marks.ts'
import type { MarkName } from '../../../rules/mechanics/all.ts'
import { LIT } from '../../../rules/mechanics/firefly.ts'
import { t } from '../../i18n/translate.ts'
import { wayOnScreen } from './ground.ts'
import { MARK_TEXTS } from './text.ts'

const FLOWS: readonly Phrase[] = [
  ['Current to the right', '流水向右', '流水向右'],
  ['Current downward', '流水向下', '流水向下'],
  ['Current to the left', '流水向左', '流水向左'],
  ['Current upward', '流水向上', '流水向上'],
]

export function pairsInEnglish(count: number): string {
  return `${count} ${count === 1 ? 'pair' : 'pairs'}`
}

/** Marks that have more to say than their names. */
const DETAILS: Partial<
  Record<MarkName, (value: number, about: { turned: boolean; isClosed: boolean }) => Phrase>
> = {
  bud: (pairs) => [
    `Bud, opens after ${pairsInEnglish(pairs)}`,
    `花苞，再连 ${pairs} 对就开`,
    `花苞，再連 ${pairs} 對就開`,
  ],
  current: (way, { turned }) => FLOWS[wayOnScreen(way, turned) - 1]!,
  firefly: (value) =>
    value === LIT
      ? ['Firefly, lit', '萤火虫，亮着', '螢火蟲，亮著']
      : [
          'Firefly, dark until the next pair is made',
          '萤火虫，暗着，再连一对就亮',
          '螢火蟲，暗著，再連一對就亮',
        ],
  harvest: (pairs) => [
    `Sheaf, gather within ${pairsInEnglish(pairs)}`,
    `稻穗，${pairs} 对之内要收`,
    `稻穗，${pairs} 對之內要收`,
  ],
  lantern: (turn, { isClosed }) =>
    isClosed
      ? [`Lantern ${turn}`, `${turn} 号灯笼`, `${turn} 號燈籠`]
      : [`Lantern ${turn}, next to light`, `${turn} 号灯笼，该点它了`, `${turn} 號燈籠，該點它了`],
}

/** What a cell is called, with these of its marks. A piece goes by its own name, not a stone's. */
export function nameWithMarks(
  name: string,
  board: Board,
  place: Place,
  marks: readonly MarkName[],
  turned: boolean,
): string {
  if (marks.length === 0) return name
  const isClosed = limitsOf(board.layers!).closed.get(place) === 'lantern'
  const isPiece =
    board.cells[place]! < EMPTY &&
    mechanicsOf(board).some((each) => each.on === 'stone' && marks.includes(each.name))
  const said = marks.map((mark) =>
    t(DETAILS[mark]?.(board.layers![mark]![place]!, { turned, isClosed }) ?? MARK_TEXTS[mark].name),
  )
  return [...(isPiece ? [] : [name]), ...said].join(', ')
}
