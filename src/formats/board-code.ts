import { deflateSync, strFromU8, strToU8 } from 'fflate'
import type { Board } from '../rules/board.ts'
import { SLIDES, type Slide } from '../rules/slide.ts'
import { readBoardFile } from './board-file.ts'
import { formatBoard } from './board-text.ts'
import type { CodeFormat } from './code.ts'
import { damaged } from './versioned.ts'
import { inflate } from './words/inflate.ts'

export interface SharedBoard {
  readonly board: Board
  readonly slide: Slide
}

/** A dealt board as it is sent to a friend: the name of its slide on one line, and then its board text. */
export const boardFormat: CodeFormat<SharedBoard> = {
  tag: 'BOARD',
  version: 1,
  write: ({ board, slide }) => deflateSync(strToU8(`${slide}\n${formatBoard(board)}`), { level: 9 }),
  read(bytes: Uint8Array): SharedBoard {
    const [name, text = ''] = strFromU8(inflate(bytes)).split(/\n(.*)/s)
    const slide = SLIDES.find((each) => each === name)
    if (!slide) throw damaged('it names an unknown slide')
    return { board: readBoardFile(text), slide }
  },
}
