import { MOST_PUPILS, MOST_RESULTS } from '../../../../../formats/homework/class-book.ts'
import { MOST_NAMED } from '../../../../../formats/homework/result.ts'
import type { Phrase, Phrasebook } from '../../../../../formats/phrase.ts'

const s = (count: number): string => (count === 1 ? '' : 's')

export const text = {
  how: [
    'After a round, each pupil copies a result and sends it to you. Paste the whole chat here, chatter and all.',
    '学生玩完一轮，复制成绩发给你。把整段群聊贴到这里就行，夹着闲聊也没关系。',
    '學生玩完一輪，複製成績傳給你。把整段群組對話貼到這裡就行，夾著閒聊也沒關係。',
  ],
  paste: ['Paste a chat to add its results', '粘贴群聊，添加成绩', '貼上對話，新增成績'],
  pasteHere: ['Paste here', '粘贴到这里', '貼到這裡'],
  found: (count: number, fresh: number): Phrase => [
    `Found ${count} result${s(count)}, ${fresh} new or updated.`,
    `找到 ${count} 份成绩，其中 ${fresh} 份是新的。`,
    `找到 ${count} 份成績，其中 ${fresh} 份是新的。`,
  ],
  noneFound: ['There is no homework code in that.', '里面没有作业口令。', '裡面沒有作業代碼。'],
  full: [
    'The table is full, so the oldest results have made way.',
    '表已经满了，最早的成绩已被移除。',
    '表已經滿了，最早的成績已被移除。',
  ],
  unread: (count: number): Phrase => [
    `${count} code${s(count)} could not be read`,
    `有 ${count} 个口令读不出来`,
    `有 ${count} 個代碼讀不出來`,
  ],
  sendAgain: [
    'Ask for these again. A pupil can copy a result at any time from the Words page.',
    '请这些同学再发一次。在“学堂”页随时可以重新复制。',
    '請這些同學再傳一次。在「學堂」頁隨時可以重新複製。',
  ],
  line: (line: number): Phrase => [`Line ${line}`, `第 ${line} 行`, `第 ${line} 行`],
  reasons: {
    'cut-short': ['part of it is missing', '不完整', '不完整'],
    altered: ['some characters have changed', '被改动过', '被改動過'],
    'newer-version': ['update your game to read it', '要更新你的游戏才能读', '要更新你的遊戲才能讀'],
  },
  andMore: (count: number): Phrase => [`and ${count} more`, `另有 ${count} 个`, `另有 ${count} 個`],
  list: ['List', '词表', '詞表'],
  handedIn: (count: number): Phrase => [`${count} handed in`, `已交 ${count} 人`, `已交 ${count} 人`],
  noList: [
    'This list is not on this device, so you can see how many words were missed, but not which. To see them, open the list’s code, page or backup under More, then Open.',
    '这台设备上没有这份词表，只能看到错了几个，看不到是哪些词。到“更多”里打开词表的口令、网页或备份，就能看到了。',
    '這台裝置上沒有這份詞表，只能看到錯了幾個，看不到是哪些詞。到「更多」裡開啟詞表的代碼、網頁或備份，就能看到了。',
  ],
  openList: ['Open the list in this chat', '打开聊天里的词表', '開啟對話裡的詞表'],
  columns: {
    name: ['Name', '姓名', '姓名'],
    lesson: ['Lesson', '课', '課'],
    day: ['Played', '练习日期', '練習日期'],
    learned: ['Learned', '学会', '學會'],
    practised: ['Practised', '练过', '練過'],
    total: ['Words', '总词数', '總詞數'],
    missed: ['Missed', '答错过', '答錯過'],
    words: ['Missed words', '错词', '錯詞'],
    remark: ['Note', '备注', '備註'],
  },
  unnamed: (count: number): Phrase => [
    `${count} cannot be named`,
    `${count} 个无法显示`,
    `${count} 個無法顯示`,
  ],
  whyUnnamed: [
    `A word cannot be named once it is taken out of the list or changed on both sides. A code names up to ${MOST_NAMED}.`,
    `已从词表删掉或两面都改过的词无法显示。一个口令最多记 ${MOST_NAMED} 个错词。`,
    `已從詞表刪掉或兩面都改過的詞無法顯示。一個代碼最多記 ${MOST_NAMED} 個錯詞。`,
  ],
  stranger: ['not on the roster', '不在名单上', '不在名單上'],
  absent: ['Not handed in', '还没交', '還沒交'],
  allIn: ['Everyone on the roster has handed in.', '名单上的同学都交齐了。', '名單上的同學都交齊了。'],
  noRoster: [
    'Add your pupils’ names to see who is missing.',
    '添加学生名单，就知道谁还没交。',
    '新增學生名單，就知道誰還沒交。',
  ],
  copyNames: ['Copy these names', '复制这些名字', '複製這些名字'],
  rosterTitle: ['Roster', '学生名单', '學生名單'],
  addRoster: ['Add a roster', '添加名单', '新增名單'],
  editRoster: ['Change the roster', '修改名单', '修改名單'],
  roster: [
    'Names, one to a line or with commas',
    '学生姓名，每行一个或用逗号隔开',
    '學生姓名，每行一個或用逗號隔開',
  ],
  names: (count: number): Phrase => [`${count} name${s(count)}`, `共 ${count} 人`, `共 ${count} 人`],
  tooManyNames: [
    `A roster holds up to ${MOST_PUPILS} names.`,
    `名单最多 ${MOST_PUPILS} 人。`,
    `名單最多 ${MOST_PUPILS} 人。`,
  ],
  saveRoster: ['Keep the roster', '保存名单', '儲存名單'],
  cancel: ['Cancel', '取消', '取消'],
  hardest: ['Missed most', '错得最多的词', '錯得最多的詞'],
  pupils: (count: number): Phrase => [`${count} pupil${s(count)}`, `${count} 人`, `${count} 人`],
  makeList: (count: number): Phrase => [
    count === 1 ? 'Make it a list' : `Make these ${count} a list`,
    `把这 ${count} 个词做成词表`,
    `把這 ${count} 個詞做成詞表`,
  ],
  reviewName: (name: string): Phrase => [`Review: ${name}`, `错词：${name}`, `錯詞：${name}`],
  export: ['Save for a spreadsheet', '导出表格', '匯出試算表'],
  fileName: (name: string): Phrase => [`${name} results`, `${name} 成绩`, `${name} 成績`],
  remove: (pupil: string): Phrase => [`Remove ${pupil}’s result`, `移除${pupil}的成绩`, `移除${pupil}的成績`],
  confirmRemove: (pupil: string): Phrase => [
    `Remove ${pupil}’s result from this table? Pasting its code again brings it back.`,
    `要从这张表里移除${pupil}的成绩吗？再粘贴一次口令就能找回。`,
    `要從這張表裡移除${pupil}的成績嗎？再貼上一次代碼就能找回。`,
  ],
  clear: ['Clear these results', '清除这些成绩', '清除這些成績'],
  confirmClear: (name: string, count: number): Phrase => [
    `Clear the results of ${count} pupil${s(count)} for “${name}”? The roster and the list stay.`,
    `要清除“${name}”的 ${count} 份成绩吗？名单和词表会保留。`,
    `要清除「${name}」的 ${count} 份成績嗎？名單和詞表會保留。`,
  ],
  clearAll: ['Clear everything', '全部清除', '全部清除'],
  confirmClearAll: [
    'Clear the results for every list, and the roster? Your lists stay.',
    '要清除所有词表的成绩和学生名单吗？词表会保留。',
    '要清除所有詞表的成績和學生名單嗎？詞表會保留。',
  ],
  honesty: [
    'A code shows whether it was damaged on the way. It cannot show cheating: anyone can type any name, or play for a friend.',
    '口令只能看出有没有传坏，看不出有没有作弊：名字可以随便写，也可能是别人代做的。',
    '代碼只能看出有沒有傳壞，看不出有沒有作弊：名字可以隨便寫，也可能是別人代做的。',
  ],
  limits: [
    `Each pupil’s latest result is kept on this device and in its backups, up to ${MOST_RESULTS.toLocaleString('en')} in all. Pupils who share a name should add a number to it.`,
    `每人只留最新的成绩，保存在这台设备和备份里，总共最多 ${MOST_RESULTS} 份。同名的同学请在名字后加个数字。`,
    `每人只留最新的成績，儲存在這台裝置和備份裡，總共最多 ${MOST_RESULTS} 份。同名的同學請在名字後加個數字。`,
  ],
} satisfies Phrasebook
