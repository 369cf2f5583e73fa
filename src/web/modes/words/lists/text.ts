import type { Phrase, Phrasebook } from '../../../../formats/phrase.ts'
import type { DoubtKind, SkipReason } from '../../../../formats/words/reading.ts'
import { MAX_LIST_ROWS, MAX_SIDE_LENGTH } from '../../../../game/word-list.ts'

function figure(count: number): string {
  return count.toLocaleString('en')
}

export const text = {
  bring: [
    'One pair on each line: a word, then its other side. Chinese words alone are given their pinyin.',
    '每行一对：先写词，再写它的另一面。只写汉字，会自动配上拼音。',
    '每行一對：先寫詞，再寫它的另一面。只寫漢字，會自動配上拼音。',
  ],
  type: ['Type or paste the words', '输入或粘贴词表', '輸入或貼上詞表'],
  example: ['cat - 猫\nmountain - 山\n7×8 - 56', '猫，cat\n山，shān\n7×8，56', '貓，cat\n山，shān\n7×8，56'],
  preview: ['Preview', '预览', '預覽'],
  kinds: [
    'Excel (.xlsx), Word (.docx), CSV, or text from Anki or Quizlet. You can also drop a file here.',
    '支持 Excel（.xlsx）、Word（.docx）、CSV，以及 Anki、Quizlet 导出的文本，也可以把文件拖到这里。',
    '支援 Excel（.xlsx）、Word（.docx）、CSV，以及 Anki、Quizlet 匯出的文字，也可以把檔案拖到這裡。',
  ],
  useTable: ['Type in a table', '在表格里输入', '在表格裡輸入'],
  typedBefore: [
    'This is a draft from earlier, not saved yet.',
    '这是之前留下的草稿，还没保存。',
    '這是之前留下的草稿，還沒儲存。',
  ],
  editFirst: ['Edit before saving', '先编辑再保存', '先編輯再儲存'],
  replacesDraft: [
    'You have a draft of another new list. These words will take its place.',
    '还有一份新词表的草稿没保存，它会被这些词替换。',
    '還有一份新詞表的草稿沒儲存，它會被這些詞取代。',
  ],
  reading: ['Reading…', '正在读取…', '正在讀取…'],

  name: ['Name of the list', '词表名称', '詞表名稱'],
  untitled: ['My words', '我的词表', '我的詞表'],
  frontColumn: ['First side', '正面', '正面'],
  backColumn: ['Second side', '背面', '背面'],
  unused: (columns: readonly string[]): Phrase => [
    `Columns not used: ${columns.join(', ')}`,
    `未使用的列：${columns.join('，')}`,
    `未使用的欄：${columns.join('，')}`,
  ],
  sheet: ['Sheet', '工作表', '工作表'],
  encoding: ['Encoding', '编码', '編碼'],
  choose: ['Choose…', '请选择…', '請選擇…'],
  tryEncoding: [
    'Or choose the file’s encoding here, and check that the words look right.',
    '也可以在这里选择文件的编码，再看看文字是否正常。',
    '也可以在這裡選擇檔案的編碼，再看看文字是否正常。',
  ],
  keepFirstRows: ['The first rows are words too', '没有标题行，从第一行读起', '沒有標題列，從第一列讀起'],
  changedElsewhere: [
    'Another tab changed this list, so yours is saved as a copy.',
    '词表已在别的标签页里改过，你的修改另存为副本。',
    '詞表已在別的分頁裡改過，你的修改另存為副本。',
  ],
  pairs: (count: number): Phrase => [
    `${figure(count)} ${count === 1 ? 'pair' : 'pairs'}`,
    `共 ${count} 对`,
    `共 ${count} 對`,
  ],
  pairsInLessons: (count: number, lessons: number): Phrase => [
    `${figure(count)} pairs in ${figure(lessons)} lessons`,
    `共 ${count} 对，${lessons} 课`,
    `共 ${count} 對，${lessons} 課`,
  ],
  doubtful: ['This may have been read wrongly.', '这份词表可能读错了。', '這份詞表可能讀錯了。'],
  looksRight: ['Do the words look right?', '看看这样读对不对？', '看看這樣讀對不對？'],
  doubts: {
    'same-sides': [
      'Many pairs are the same on both sides.',
      '很多词的正反两面一模一样。',
      '很多詞的正反兩面一模一樣。',
    ],
    brackets: ['Some sides have only half of a bracket.', '有些词的括号只有一半。', '有些詞的括號只有一半。'],
    'left-out': ['Most rows were left out.', '大部分行都没读进来。', '大部分的行都沒讀進來。'],
    encoding: [
      'The file’s characters can be read in more than one way.',
      '这个文件里的文字有不止一种读法。',
      '這個檔案裡的文字有不只一種讀法。',
    ],
  } satisfies Record<DoubtKind, Phrase>,
  nextReading: ['Read it another way', '换一种读法', '換一種讀法'],
  firstReading: ['Back to the first reading', '回到第一种读法', '回到第一種讀法'],
  nextEncoding: ['The characters look wrong', '是乱码，换一种', '是亂碼，換一種'],
  toCheck: (count: number): Phrase => [
    `${figure(count)} to check first`,
    `先看看这 ${count} 对`,
    `先看看這 ${count} 對`,
  ],
  shorten: ['Shorten long meanings', '缩短过长的释义', '縮短過長的釋義'],
  tooLong: (count: number): Phrase => [
    `${figure(count)} ${count === 1 ? 'row is' : 'rows are'} too long. This keeps the first meanings.`,
    `有 ${count} 行太长，可以只留前几个意思。`,
    `有 ${count} 行太長，可以只留前幾個意思。`,
  ],
  shortened: (count: number): Phrase => [
    `${figure(count)} shortened`,
    `已缩短 ${count} 条`,
    `已縮短 ${count} 條`,
  ],
  includeHidden: ['Include hidden rows', '包含隐藏的行', '包含隱藏的列'],
  hiddenRows: (count: number): Phrase => [
    `The sheet hides ${figure(count)} ${count === 1 ? 'row' : 'rows'}.`,
    `表格里有 ${count} 行被隐藏或筛选掉了。`,
    `表格裡有 ${count} 列被隱藏或篩選掉了。`,
  ],
  skipped: (count: number): Phrase => [
    `${figure(count)} ${count === 1 ? 'row' : 'rows'} skipped`,
    `跳过 ${count} 行`,
    `略過 ${count} 行`,
  ],
  number: ['No.', '序号', '序號'],
  line: ['Line', '行号', '行號'],
  content: ['Text', '内容', '內容'],
  reason: ['Reason', '原因', '原因'],
  earlier: ['Previous page', '上一页', '上一頁'],
  later: ['Next page', '下一页', '下一頁'],
  page: ['Page', '页码', '頁碼'],
  tooFew: (fewest: number): Phrase => [
    `Rounds will be very short: there are fewer than ${fewest} wholly different pairs.`,
    `互不重复的词不到 ${fewest} 对，每一轮会很短。`,
    `互不重複的詞不到 ${fewest} 對，每一輪會很短。`,
  ],
  seeSkipped: (count: number): Phrase => [
    `${figure(count)} ${count === 1 ? 'row is' : 'rows are'} skipped: see why after the pairs.`,
    `有 ${count} 行被跳过，原因列在词表后面。`,
    `有 ${count} 行被略過，原因列在詞表後面。`,
  ],
  reasons: {
    title: ['Looks like a title', '像是标题', '像是標題'],
    header: ['Looks like column headings', '像是表头', '像是欄位名稱'],
    comment: ['A comment or a setting', '注释或设置', '註解或設定'],
    blank: ['A blank row', '空行', '空白行'],
    hidden: ['Hidden in the spreadsheet', '在表格中被隐藏', '在試算表中被隱藏'],
    'one-side': ['One side is missing', '缺少一面', '缺少一面'],
    'too-long': [
      `A side has more than ${MAX_SIDE_LENGTH} characters`,
      `有一面超过 ${MAX_SIDE_LENGTH} 个字符`,
      `有一面超過 ${MAX_SIDE_LENGTH} 個字元`,
    ],
    duplicate: ['Repeats an earlier pair', '与前面的重复', '與前面的重複'],
    'extra-cells': [
      'The pair is kept, without these extra cells',
      '这一对已保留，多出的内容不用',
      '這一對已保留，多出的內容不用',
    ],
    'list-full': [
      `A list holds at most ${figure(MAX_LIST_ROWS)} pairs`,
      `词表最多 ${MAX_LIST_ROWS} 对`,
      `詞表最多 ${MAX_LIST_ROWS} 對`,
    ],
  } satisfies Record<SkipReason, Phrase>,
  save: ['Save the list', '保存词表', '儲存詞表'],
  saved: ['The list is saved.', '词表已保存。', '詞表已儲存。'],

  missing: ['This list is not on this device.', '这台设备上没有这份词表。', '這部裝置上沒有這份詞表。'],
  play: ['Play this list', '开始练习', '開始練習'],
  edit: ['Edit', '编辑', '編輯'],
  copyToEdit: ['Edit a copy', '复制一份来编辑', '複製一份來編輯'],
  copyOf: (name: string): Phrase => [`${name} (copy)`, `${name}（副本）`, `${name}（副本）`],
  exportCsv: ['Export CSV', '导出 CSV', '匯出 CSV'],
  delete: ['Delete', '删除', '刪除'],
  confirmDelete: (name: string): Phrase => [
    `Delete “${name}” and your progress in it? This cannot be undone.`,
    `要删除“${name}”和它的学习进度吗？删除后无法恢复。`,
    `要刪除「${name}」和它的學習進度嗎？刪除後無法復原。`,
  ],
} satisfies Phrasebook
