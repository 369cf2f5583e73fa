import type { Phrase } from '../../formats/phrase.ts'
import { type ErrorCode, type ErrorDetails, LianliankanError } from '../../rules/error.ts'
import { isFetchFailure, NO_CONNECTION } from '../browser/connection.ts'

const UNEXPECTED: Phrase = [
  'Something went wrong. Please try again.',
  '出了点问题，请再试一次。',
  '發生問題，請再試一次。',
]

const BACKUP_PARTS: Readonly<Record<string, Phrase>> = {
  records: ['records', '成绩', '成績'],
  settings: ['settings', '设置', '設定'],
  statistics: ['statistics', '统计', '統計'],
  lists: ['word lists', '词表', '詞表'],
  learning: ['words learned', '学习进度', '學習進度'],
  photos: ['photos', '照片', '照片'],
  games: ['saved games', '存档', '存檔'],
}

const MARK_FAULTS: Readonly<Record<string, Phrase>> = {
  unknown: ['is not a mark that the game knows', '不是游戏里的机关', '不是遊戲裡的機關'],
  'bad-value': ['has a wrong or missing value', '数值有误或漏写了', '數值有誤或漏寫了'],
  twice: ['is written twice', '写了两遍', '寫了兩遍'],
  'already-met': ['is at its goal already', '已经到终点了', '已經到終點了'],
  'needs-tile': ['must be on a tile', '只能放在牌上', '只能放在牌上'],
  'needs-stone': ['must be on a stone (#)', '只能放在石头（#）上', '只能放在石頭（#）上'],
  'two-pieces': ['shares its stone with another', '和别的机关占了同一块石头', '和別的機關佔了同一塊石頭'],
}

/** Details count cells from 0, and people from 1. */
function nth(index: string | number | undefined): number {
  return Number(index) + 1
}

const WORDING: Record<ErrorCode, (details: ErrorDetails) => Phrase> = {
  'bad-argument': ({ argument, found }) => [
    `“${argument}” cannot be ${found}.`,
    `“${argument}”不能是 ${found}。`,
    `「${argument}」不能是 ${found}。`,
  ],
  'empty-board': ({ blank }) =>
    blank
      ? [
          'It is empty: there is nothing to open.',
          '里面是空的，没有可以打开的内容。',
          '裡面是空的，沒有可以開啟的內容。',
        ]
      : ['This board has no tiles.', '这个棋盘上一张牌也没有。', '這個棋盤上一張牌也沒有。'],
  'ragged-row': ({ line, found, expected }) => [
    `Line ${line} has ${found} ${found === 1 ? 'cell' : 'cells'}, but should have ${expected}. Write “.” for an empty cell.`,
    `第 ${line} 行有 ${found} 格，应为 ${expected} 格。空位请用“.”表示。`,
    `第 ${line} 行有 ${found} 格，應為 ${expected} 格。空位請用「.」表示。`,
  ],
  'board-too-large': ({ line, side, limit }) => {
    const size = `${limit}×${limit}`
    if (line === undefined)
      return [`A board can be at most ${size}.`, `棋盘最大为 ${size}。`, `棋盤最大為 ${size}。`]
    return side === 'rows'
      ? [
          `There are too many rows from line ${line} on. A board can be at most ${size}.`,
          `从第 ${line} 行起超出了行数上限，棋盘最大为 ${size}。`,
          `從第 ${line} 行起超出了行數上限，棋盤最大為 ${size}。`,
        ]
      : [
          `Line ${line} has more than ${limit} cells. A board can be at most ${size}.`,
          `第 ${line} 行超过了 ${limit} 格，棋盘最大为 ${size}。`,
          `第 ${line} 行超過了 ${limit} 格，棋盤最大為 ${size}。`,
        ]
  },
  'odd-kind': ({ word, count, row, col }) => [
    `“${word}” appears ${count === 1 ? 'only once,' : `${count} times, first`} in row ${nth(row)}, column ${nth(col)}. Tiles must come in pairs.`,
    `“${word}”有 ${count} 张，无法全部配对。第一张在第 ${nth(row)} 行第 ${nth(col)} 格。`,
    `「${word}」有 ${count} 張，無法全部配對。第一張在第 ${nth(row)} 行第 ${nth(col)} 格。`,
  ],
  'bad-mark': ({ reason, mark, row, col, line, rows, cols, expected }) => {
    if (rows !== undefined)
      return [
        `Line ${line}: the marks must have the board’s ${rows} rows of ${cols} cells.`,
        `第 ${line} 行：机关表应和棋盘一样，有 ${rows} 行，每行 ${cols} 格。`,
        `第 ${line} 行：機關表應和棋盤一樣，有 ${rows} 行，每行 ${cols} 格。`,
      ]
    const [english, simplified, traditional] = MARK_FAULTS[String(reason)] ?? MARK_FAULTS.unknown!
    const [where, whereChinese] = line ? [` (line ${line})`, `（全文第 ${line} 行）`] : ['', '']
    return [
      `“${mark}” in row ${nth(row)}, column ${nth(col)}${where} ${english}.${expected ? ` Write it as “${expected}”.` : ''}`,
      `第 ${nth(row)} 行第 ${nth(col)} 格${whereChinese}的“${mark}”${simplified}。${expected ? `请写成“${expected}”。` : ''}`,
      `第 ${nth(row)} 行第 ${nth(col)} 格${whereChinese}的「${mark}」${traditional}。${expected ? `請寫成「${expected}」。` : ''}`,
    ]
  },
  'odd-places': ({ count }) => [
    `Tiles come in pairs, so the number of places must be even, not ${count}.`,
    `牌要成对，格数必须是双数，现在是 ${count} 格。`,
    `牌要成對，格數必須是雙數，現在是 ${count} 格。`,
  ],
  'illegal-move': ({ rowA, colA, rowB, colB }) => [
    `Row ${nth(rowA)}, column ${nth(colA)} does not link with row ${nth(rowB)}, column ${nth(colB)}.`,
    `第 ${nth(rowA)} 行第 ${nth(colA)} 格和第 ${nth(rowB)} 行第 ${nth(colB)} 格连不起来。`,
    `第 ${nth(rowA)} 行第 ${nth(colA)} 格和第 ${nth(rowB)} 行第 ${nth(colB)} 格連不起來。`,
  ],
  undealable: () => [
    'This board cannot be dealt so as to be won: some tiles are walled in, or can never be freed.',
    '有些牌被围住了，或者一直解不开，摆不出能连完的牌局。',
    '有些牌被圍住了，或者一直解不開，擺不出能連完的牌局。',
  ],
  'illegal-action': ({ action }) =>
    action === undefined
      ? ['That is not allowed right now.', '现在不能这样做。', '現在不能這樣做。']
      : [
          `Step ${action} of this game breaks the rules.`,
          `这一局的第 ${action} 步不合规则。`,
          `這一局的第 ${action} 步不合規則。`,
        ],
  'damaged-data': ({ part = '' }) => {
    const name = BACKUP_PARTS[part]
    return name
      ? [
          `The backup’s ${name[0]} are damaged, so nothing was imported.`,
          `备份里的${name[1]}已损坏，没有导入任何内容。`,
          `備份裡的${name[2]}已損毀，沒有匯入任何內容。`,
        ]
      : ['This is damaged, or part of it is missing.', '内容已损坏，或者不完整。', '內容已損毀，或者不完整。']
  },
  'no-hero-level': ({ line, found }) =>
    line === undefined
      ? [
          'This Setup.ini holds no record: it has no level.',
          '这个 Setup.ini 里没有关卡纪录。',
          '這個 Setup.ini 裡沒有關卡紀錄。',
        ]
      : [
          `Line ${line}: the level must be a whole number from 1, not “${found}”.`,
          `第 ${line} 行的关卡应为正整数，不能是“${found}”。`,
          `第 ${line} 行的關卡應為正整數，不能是「${found}」。`,
        ],
  'newer-version': () => [
    'This comes from a newer version of the game. Update the game to open it.',
    '它来自新版游戏，请更新后再打开。',
    '它來自新版遊戲，請更新後再開啟。',
  ],
  'file-too-large': ({ megabytes }) => [
    `The file is too large: ${megabytes} MB at most.`,
    `文件太大，不能超过 ${megabytes} MB。`,
    `檔案太大，不能超過 ${megabytes} MB。`,
  ],
  'binary-file': () => [
    'This is not a text file. Save it as CSV or plain text, or copy the cells and paste them.',
    '这不是文本文件。请另存为 CSV 或纯文本，也可以复制单元格后粘贴。',
    '這不是文字檔。請另存為 CSV 或純文字，也可以複製儲存格後貼上。',
  ],
  'unknown-encoding': ({ encoding }) => {
    const name = encoding?.toString().toUpperCase()
    return name
      ? [
          `The file is not valid ${name} text. Save it again as UTF-8.`,
          `无法按 ${name} 编码读取这个文件，请另存为 UTF-8。`,
          `無法以 ${name} 編碼讀取這個檔案，請另存為 UTF-8。`,
        ]
      : [
          'The file’s text encoding is not recognised. Save it as UTF-8.',
          '无法识别文件的编码，请另存为 UTF-8。',
          '無法辨識檔案的編碼，請另存為 UTF-8。',
        ]
  },
  'code-cut-short': () => [
    'The code is cut short. Copy all of it, up to the closing “KLL”.',
    '口令不完整。请整段复制，一直到结尾的“KLL”。',
    '代碼不完整。請整段複製，一直到結尾的「KLL」。',
  ],
  'code-altered': () => [
    'The code has been altered: some characters are wrong, missing or extra. Copy it again, or ask for the file.',
    '口令被改动过，有错字、漏字或多字。请重新复制，或请对方发文件。',
    '代碼被改動過，有錯字、漏字或多字。請重新複製，或請對方傳檔案。',
  ],
  'code-too-long': () => [
    'This is more than a code can hold.',
    '内容太多，一条口令装不下。',
    '內容太多，一組代碼裝不下。',
  ],
  'not-cleared': () => [
    'This replay does not clear its board.',
    '这段回放没有把牌连完。',
    '這段重播沒有把牌連完。',
  ],
  'wrong-result': () => [
    'This challenge’s result does not match its moves.',
    '这份挑战的成绩和回放对不上。',
    '這份挑戰的成績和重播對不上。',
  ],
  'no-words': ({ line }) =>
    line === undefined
      ? [
          'No word pairs were found. Write a pair on each line, such as “山,mountain”.',
          '没有找到成对的词。请每行写一对，例如“山,mountain”。',
          '找不到成對的詞。請每行寫一對，例如「山,mountain」。',
        ]
      : [
          `No word pairs were found: line ${line} has only one side. Write a pair on each line, such as “山,mountain”.`,
          `没有找到成对的词：第 ${line} 行只有一面。请每行写一对，例如“山,mountain”。`,
          `找不到成對的詞：第 ${line} 行只有一面。請每行寫一對，例如「山,mountain」。`,
        ],
  'side-too-long': ({ line, limit }) => [
    `Line ${line} is too long for a tile. Each side can have at most ${limit} characters.`,
    `第 ${line} 行太长，牌上放不下。每一面最多 ${limit} 个字符。`,
    `第 ${line} 行太長，牌上放不下。每一面最多 ${limit} 個字元。`,
  ],
  'too-many-rows': ({ limit }) => [
    `A list can have at most ${Number(limit).toLocaleString('en')} rows. Split it into several.`,
    `一份词表最多 ${limit} 行，请拆成几份。`,
    `一份詞表最多 ${limit} 行，請拆成幾份。`,
  ],
  'too-many-results': ({ limit }) => [
    `There are more than ${Number(limit).toLocaleString('en')} homework codes here. Paste the chat in parts.`,
    `这里的作业口令超过了 ${limit} 个，请分几次粘贴。`,
    `這裡的作業代碼超過了 ${limit} 個，請分幾次貼上。`,
  ],
  'too-many-columns': ({ line, limit }) => [
    `Line ${line} has more than ${limit} columns. Keep one pair to a row.`,
    `第 ${line} 行超过了 ${limit} 列，请每行只写一对。`,
    `第 ${line} 行超過了 ${limit} 欄，請每行只寫一對。`,
  ],
  'unzipped-too-large': ({ megabytes }) => [
    `Once unzipped, this is larger than the limit of ${megabytes} MB. Copy just the words into a new file.`,
    `解压后超过了 ${megabytes} MB。请只把词语复制到新文件里再试。`,
    `解壓縮後超過了 ${megabytes} MB。請只把詞語複製到新檔案再試。`,
  ],
  'old-workbook': ({ kind }) =>
    kind === 'doc'
      ? [
          'This is an old Word file (.doc). Save it as .docx, or copy the words and paste them.',
          '这是旧版 Word 文件（.doc）。请另存为 .docx，也可以复制词语后粘贴。',
          '這是舊版 Word 檔案（.doc）。請另存為 .docx，也可以複製詞語後貼上。',
        ]
      : [
          'This is an old Office file, or one with a password. Save it as .xlsx, .docx or CSV without a password, or copy the words and paste them.',
          '这是旧版 Office 文件，或者设了密码。请另存为不带密码的 .xlsx、.docx 或 CSV，也可以复制词语后粘贴。',
          '這是舊版 Office 檔案，或是設了密碼。請另存為沒有密碼的 .xlsx、.docx 或 CSV，也可以複製詞語後貼上。',
        ],
  'empty-link': () => [
    'This link holds no board, challenge or word list. To share a board, clear it and choose “Challenge a friend”.',
    '这个链接里没有牌局、挑战或词表。想分享一局，请在过关后点“向朋友发起挑战”。',
    '這個連結裡沒有牌局、挑戰或詞表。想分享一局，請在過關後點「向朋友發起挑戰」。',
  ],
  'unknown-file': () => [
    'The game cannot open this kind of file.',
    '游戏打不开这种文件。',
    '遊戲無法開啟這種檔案。',
  ],
}

/** What to tell the player about anything that was thrown. */
export function explain(error: unknown): Phrase {
  if (isFetchFailure(error)) return NO_CONNECTION
  return error instanceof LianliankanError ? WORDING[error.code](error.details) : UNEXPECTED
}
