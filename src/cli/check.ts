import { parseArgs } from 'node:util'
import { formatBoard } from '../formats/board-text.ts'
import type { Opened } from '../formats/open.ts'
import { type Replay, resultOf } from '../formats/replay.ts'
import type { OriginalHero } from '../game/records.ts'
import { type Board, countTiles, STONE } from '../rules/board.ts'
import { goalsOf, mechanicsOf } from '../rules/marks.ts'
import { markedPlaces } from '../rules/mechanics/mechanic.ts'
import { reportBackup } from './check-backup.ts'
import { reportHomework } from './check-homework.ts'
import { reportLink } from './check-link.ts'
import { reportWords, WORD_OPTIONS, WORDS_HELP, type WordFlags } from './check-words.ts'
import { type Command, counted, JSON_HELP, onlyFile } from './command.ts'
import { ENCODING_HELP, openInput } from './input.ts'

interface Report {
  readonly summary: string
  /** What `--json` prints after the type. */
  readonly facts: object
}

/** Nothing for a plain board. */
function reportMarks(board: Board): Report {
  if (!board.layers) return { summary: '', facts: {} }
  const counts = mechanicsOf(board).map(({ name }) => [name, markedPlaces(board.layers![name]!).length])
  const goals = goalsOf(board).map(({ name }) => name)
  const listed = counts.map(([name, count]) => `${name} ×${count}`).join(', ')
  return {
    summary: ` Marks: ${listed}.${goals.length > 0 ? ` Goal: ${goals.join(' and ')}.` : ''}`,
    facts: { marks: Object.fromEntries(counts), goals },
  }
}

function reportBoard(board: Board): Report {
  const { rows, cols } = board
  const tiles = countTiles(board)
  const kinds = board.words.length
  const stones = board.cells.filter((cell) => cell === STONE).length
  const andStones = stones > 0 ? ` and ${counted(stones, 'stone')}` : ''
  const marks = reportMarks(board)
  return {
    summary: `A board, ${cols}×${rows}, with ${tiles} tiles of ${counted(kinds, 'kind')}${andStones}.${marks.summary}`,
    facts: { rows, cols, tiles, kinds, stones, ...marks.facts, board: formatBoard(board) },
  }
}

function reportReplay({ name, game: { start, log, state } }: Replay): Report {
  const { rows, cols } = start
  const { slide } = state.rules
  const { undos, aids } = state.used
  const result = resultOf(state)
  const marks = reportMarks(start)
  return {
    summary:
      `A replay by ${name || 'Anonymous'}: ${cols}×${rows}, slide ${slide}, cleared in ${result.ms / 1000} s ` +
      `for ${counted(result.score, 'point')}, with ${counted(result.hints, 'hint')} and ` +
      `${counted(result.shuffles, 'reshuffle')}. The result is consistent with its ${counted(log.length, 'action')}.${marks.summary}`,
    facts: {
      name,
      ...result,
      undos,
      aids,
      actions: log.length,
      rows,
      cols,
      slide,
      ...marks.facts,
      board: formatBoard(start),
    },
  }
}

function reportHero({ name, level }: OriginalHero): Report {
  return {
    summary: `The Windows original's record: ${name || 'Anonymous'}, level ${level}.`,
    facts: { name, level },
  }
}

function report(opened: Opened, flags: WordFlags): Report {
  switch (opened.type) {
    case 'board':
      return reportBoard(opened.board)
    case 'replay':
      return reportReplay(opened)
    case 'backup':
      return reportBackup(opened.backup)
    case 'hero':
      return reportHero(opened)
    case 'homework':
      return reportHomework(opened)
    case 'link':
      return reportLink(opened)
    case 'words':
      return reportWords(opened.source, flags)
  }
}

export const check: Command = {
  synopsis: 'check FILE [--encoding E] [--sheet S] [--columns F,B] [--pinyin] [--json]',
  help: `Reads a file as the game would, and says what it holds or why it is refused.
  FILE           Any file that the game can open, or - for standard input
${ENCODING_HELP}
${WORDS_HELP}
${JSON_HELP}`,

  async run(args: string[]): Promise<void> {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { encoding: { type: 'string' }, json: { type: 'boolean' }, ...WORD_OPTIONS },
    })
    const opened = await openInput(onlyFile(positionals), values.encoding)
    if (!opened) return
    const { summary, facts } = report(opened, values)
    console.log(values.json ? JSON.stringify({ type: opened.type, ...facts }) : summary)
  },
}
