import * as v from 'valibot'
import { saveFormat, unwrapSave } from '../../formats/save.ts'
import { entriesSchema, listNameSchema } from '../../formats/stored.ts'
import { checked, damaged, type Format, shortText, whole, wrap } from '../../formats/versioned.ts'
import { MAX_SEED_LENGTH } from '../free.ts'
import { MODES } from '../modes.ts'
import { ITEMS, type Match, MOST_HEAD_START, MOST_SEATS, SIZES, SLIDES } from './match.ts'
import { LADDER } from './rivals.ts'

const seat = whole(0, MOST_SEATS - 1)
const time = whole(0)

const matchSchema = v.object({
  setup: v.object({
    key: shortText(200),
    seed: shortText(MAX_SEED_LENGTH),
    owner: shortText(200),
    seats: v.pipe(
      v.array(
        v.object({
          name: shortText(400),
          rival: v.nullable(whole(1, LADDER.length)),
          headStart: whole(0, MOST_HEAD_START),
        }),
      ),
      v.minLength(2),
      v.maxLength(MOST_SEATS),
    ),
    bestOf: whole(1, 5),
    size: v.picklist(SIZES),
    slide: v.picklist(SLIDES),
    items: v.boolean(),
    words: v.nullable(v.object({ id: shortText(100), name: listNameSchema, entries: entriesSchema })),
  }),
  results: v.array(v.object({ winner: v.nullable(seat), missed: v.array(entriesSchema) })),
  round: whole(0),
  at: time,
  sides: v.array(
    v.object({
      save: v.unknown(),
      since: time,
      items: v.array(
        v.object({
          item: v.picklist(ITEMS),
          from: seat,
          at: time,
          state: v.picklist(['coming', 'landed', 'parried', 'spent']),
          tiles: v.array(whole(1)),
        }),
      ),
    }),
  ),
})

function writeMatch({ sides, ...match }: Match): object {
  return {
    ...match,
    sides: sides.map(({ run, ...side }) => ({
      ...side,
      save: wrap(saveFormat(run.mode), { run, savedAt: 0 }),
    })),
  }
}

function readMatch(data: unknown): Match {
  const { sides, ...match } = checked(matchSchema, data)
  const { setup, results, round, at } = match
  if ([sides, ...results.map(({ missed }) => missed)].some(({ length }) => length !== setup.seats.length))
    throw damaged('a seat has no board')
  if (![round, round + 1].includes(results.length)) throw damaged('a round has no result')
  if (setup.words?.entries.length === 0) throw damaged('the list has no words')
  return {
    ...match,
    sides: sides.map(({ save, ...side }) => {
      const { run } = unwrapSave(MODES, save)
      const { state } = run.game
      const isOurs = run.mode.id === (setup.words ? 'words' : 'versus') && state.rules.shuffles === null
      if (!isOurs || state.rules.clock || state.at > at) throw damaged('a board is not of this match')
      return { ...side, run }
    }),
  }
}

/** Each side is a save, so its log is run through the reducer as it is read. */
export const matchesFormat: Format<readonly Match[]> = {
  name: 'lianliankan-matches',
  version: 1,
  write: (matches) => ({ matches: matches.map(writeMatch) }),
  read: (data) => checked(v.object({ matches: v.array(v.unknown()) }), data).matches.map(readMatch),
}
