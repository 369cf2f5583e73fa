import type { Phrase, Phrasebook } from '../../../../../formats/phrase.ts'
import { text as lists } from '../text.ts'
import type { Fault } from './draft.ts'

function pairs(count: number): string {
  return `${count.toLocaleString('en')} ${count === 1 ? 'pair' : 'pairs'}`
}

export const text = {
  newWord: ['Add a word', '添加新词', '新增詞語'],
  addRow: ['Add a row', '加一行', '加一列'],
  addLesson: ['Add a lesson', '加一课', '加一課'],
  lesson: (number: number): Phrase => [`Lesson ${number}`, `第 ${number} 课`, `第 ${number} 課`],
  lessonName: ['Name of the lesson', '课名', '課名'],
  deletePair: (number: number): Phrase => [
    `Delete pair ${number}`,
    `删除第 ${number} 对`,
    `刪除第 ${number} 對`,
  ],
  deleteLesson: ['Remove the heading and keep its words', '删除课名，保留词语', '刪除課名，保留詞語'],
  deleted: ['The row is deleted', '已删除这一行', '已刪除這一列'],
  swap: ['Swap sides', '正反互换', '正反互換'],
  addPinyin: ['Add pinyin', '配上拼音', '配上拼音'],
  pinyinAdded: (count: number): Phrase => [
    `Pinyin added to ${pairs(count)}. Check characters that have several readings.`,
    `已为 ${count} 个词配上拼音，多音字请再看一眼。`,
    `已為 ${count} 個詞配上拼音，多音字請再看一眼。`,
  ],
  noPinyin: ['There was no pinyin to add.', '没有可以配的拼音。', '沒有可以配的拼音。'],
  noDictionary: [
    'The pinyin dictionary could not be fetched. Check your connection.',
    '拼音字典没能下载，请检查网络。',
    '拼音字典沒能下載，請檢查網路。',
  ],
  undo: ['Undo', '撤销', '復原'],
  redo: ['Redo', '重做', '重做'],
  find: ['Find a word', '查找词语', '尋找詞語'],
  findNext: ['Find the next', '查找下一个', '尋找下一個'],
  notFound: ['None', '没有', '沒有'],
  frontLanguage: ['Language of the first side', '正面的语言', '正面的語言'],
  backLanguage: ['Language of the second side', '背面的语言', '背面的語言'],
  bringMore: [
    'Paste rows or drop a file anywhere here. You will see them before anything changes.',
    '可以直接粘贴多行，或把文件拖到这里，先预览再决定。',
    '可以直接貼上多列，或把檔案拖到這裡，先預覽再決定。',
  ],
  keys: [
    'Tab, Enter and the arrows move. Ctrl+Enter adds a row, Ctrl+Shift+Backspace deletes one, and Esc leaves the table.',
    'Tab、回车和方向键可以移动。Ctrl+回车加一行，Ctrl+Shift+退格删一行，Esc 离开表格。',
    'Tab、Enter 和方向鍵可以移動。Ctrl+Enter 加一列，Ctrl+Shift+Backspace 刪一列，Esc 離開表格。',
  ],

  draft: ['Draft, not saved yet', '草稿，尚未保存', '草稿，尚未儲存'],
  draftWaits: ['You have a draft that is not saved yet.', '有一份草稿还没保存。', '有一份草稿還沒儲存。'],
  goOn: ['Go on editing', '继续编辑', '繼續編輯'],
  discard: ['Discard', '丢弃草稿', '捨棄草稿'],
  discarded: [
    'The draft is discarded. Undo brings it back.',
    '草稿已丢弃，点“撤销”可以找回。',
    '草稿已捨棄，點「復原」可以找回。',
  ],
  confirmDiscard: [
    'Discard the draft? What you typed in it will be lost.',
    '要丢弃草稿吗？草稿里输入的内容将无法找回。',
    '要捨棄草稿嗎？草稿裡輸入的內容將無法找回。',
  ],

  add: (count: number): Phrase => [`Add ${pairs(count)}`, `添加 ${count} 对`, `加入 ${count} 對`],
  replace: (count: number): Phrase => [
    count === 1 ? 'Replace the pair I have' : `Replace all ${pairs(count)}`,
    `替换原有的 ${count} 对`,
    `取代原有的 ${count} 對`,
  ],
  known: (count: number): Phrase => [
    `The list has ${count.toLocaleString('en')} of these already.`,
    `其中 ${count} 对词表里已经有了。`,
    `其中 ${count} 對詞表裡已經有了。`,
  ],
  added: (count: number): Phrase => [`${pairs(count)} added`, `已添加 ${count} 对`, `已加入 ${count} 對`],
  replaced: [
    'The words are replaced. Undo brings the old ones back.',
    '已替换，点“撤销”可以找回原来的词。',
    '已取代，點「復原」可以找回原來的詞。',
  ],

  roundEnded: [
    'Saved. An unfinished round no longer fits the list, so it has ended. Its answers still count.',
    '已保存。没练完的那一轮和新词表对不上，已经结束，答过的题照样算数。',
    '已儲存。沒練完的那一輪和新詞表對不上，已經結束，答過的題照樣算數。',
  ],

  faults: {
    'one-side': lists.reasons['one-side'],
    'too-long': lists.reasons['too-long'],
    duplicate: lists.reasons.duplicate,
    'list-full': lists.reasons['list-full'],
    'no-name': ['This lesson has no name', '这一课没有名字', '這一課沒有名字'],
    'no-words': ['This lesson has no words', '这一课还没有词', '這一課還沒有詞'],
  } satisfies Record<Fault, Phrase>,
  unready: (count: number): Phrase => [
    count === 1 ? '1 row is not ready.' : `${count.toLocaleString('en')} rows are not ready.`,
    `有 ${count} 行还需要修改。`,
    `有 ${count} 列還需要修改。`,
  ],
  showNext: ['Show me', '去看看', '去看看'],
  saveWithout: (count: number): Phrase => [
    count === 1 ? 'Save without it' : 'Save without them',
    '不要这些行，直接保存',
    '不要這些列，直接儲存',
  ],
} satisfies Phrasebook
