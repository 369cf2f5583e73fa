import type { Phrase, Phrasebook } from '../../../../formats/phrase.ts'

export const giving = {
  handOut: ['Hand it to a class', '发给学生', '發給學生'],
  savePage: ['Save as a web page', '存成一个网页文件', '存成一個網頁檔'],
  aboutPage: [
    'The whole game in one file, which opens straight into this list, offline.',
    '整个游戏都在这一个文件里，打开就是这份词表，不用联网。',
    '整個遊戲都在這一個檔案裡，開啟就是這份詞表，不必連網。',
  ],
  noPage: [
    'The game’s file could not be fetched. Check the connection and try again.',
    '没能取得游戏文件，请检查网络后再试。',
    '無法取得遊戲檔案，請檢查網路後再試。',
  ],
  aboutCode: [
    'Pupils choose More on the home screen, then Open, and paste the code.',
    '学生在主页点“更多”，再点“打开”，粘贴口令就行。',
    '學生在首頁點「更多」，再點「開啟」，貼上代碼就行。',
  ],
  longForChat: [
    'This list is too long for a link, and a chat may cut its code short. The file is the safer way.',
    '这份词表较长，不适合做成链接，口令也可能被聊天软件截断，发文件更稳妥。',
    '這份詞表較長，不適合做成連結，代碼也可能被聊天軟體截斷，傳檔案比較保險。',
  ],
  longForCode: [
    'This list is too long for a link or a code. Send the file.',
    '这份词表太长，链接和口令都装不下，请发文件。',
    '這份詞表太長，連結和代碼都裝不下，請傳檔案。',
  ],
  again: [
    'Found a mistake later? Correct it and hand the list out again. Pupils keep their progress.',
    '发出后发现有错？改好再发一次就行，学生的进度不会丢。',
    '發出後發現有錯？改好再發一次就行，學生的進度不會不見。',
  ],
  noPhotos: [
    'Only the file carries the photos. A code or a link shows their names instead.',
    '只有文件能带上照片，口令和链接里只显示照片的名字。',
    '只有檔案能帶上照片，代碼和連結裡只顯示照片的名稱。',
  ],
  changed: [
    'You have changed a list that you were given. For those who have the original, is yours a correction or a new list?',
    '这份词表是别人发来的，你改过里面的词。发出去时，算修订版，还是新词表？',
    '這份詞表是別人傳來的，你改過裡面的詞。發出去時，算修訂版，還是新詞表？',
  ],
  asCorrection: ['A correction that replaces it', '修订版，替换原来的', '修訂版，取代原來的'],
  asNew: ['A new list beside it', '另一份新词表', '另一份新詞表'],
  showQr: ['Show a QR code', '显示二维码', '顯示 QR 碼'],
  scan: ['Scan it to get the list', '扫一扫，领取词表', '掃一掃，領取詞表'],
  longForQr: [
    'This is too long for a QR code that a class could scan. Send the file.',
    '内容太长，做成二维码会扫不出来，请发文件。',
    '內容太長，做成 QR 碼會掃不出來，請傳檔案。',
  ],
  chooseLesson: [
    'The whole list is too long for a QR code. Choose one lesson.',
    '整份词表太长，二维码装不下，请选一课。',
    '整份詞表太長，QR 碼裝不下，請選一課。',
  ],
  lesson: ['Lesson', '课', '課'],
} satisfies Phrasebook

export const arriving = {
  same: (name: string): Phrase => [
    `You have this list already: “${name}”.`,
    `你已经有这份词表了：“${name}”。`,
    `你已經有這份詞表了：「${name}」。`,
  ],
  older: (name: string): Phrase => [
    `This is an earlier version of “${name}”. You keep your newer one.`,
    `这是“${name}”的旧版，你的新版保持不变。`,
    `這是「${name}」的舊版，你的新版保持不變。`,
  ],
  newer: (name: string): Phrase => [
    `Here is a new version of “${name}”. Your progress stays.`,
    `“${name}”有新版了，学习进度会保留。`,
    `「${name}」有新版了，學習進度會保留。`,
  ],
  updated: (name: string): Phrase => [
    `“${name}” is now up to date, and your progress is kept.`,
    `“${name}”已更新，学习进度都还在。`,
    `「${name}」已更新，學習進度都還在。`,
  ],
  edited: (name: string): Phrase => [
    `Here is a new version of “${name}”, but some of your words were written on this device. Keep yours as a copy?`,
    `“${name}”有新版了，不过你在这台设备上改过它。要把你的那份留作副本吗？`,
    `「${name}」有新版了，不過你在這部裝置上改過它。要把你的那份留作副本嗎？`,
  ],
  rewritten: (name: string): Phrase => [
    `Here is a new version of “${name}”, with mostly other words. Keep the old words as a copy?`,
    `“${name}”有新版了，大部分词都换了。要把原来的词留作副本吗？`,
    `「${name}」有新版了，大部分的詞都換了。要把原來的詞留作副本嗎？`,
  ],
  unsure: (name: string): Phrase => [
    `This looks like your list “${name}”. Is it a new version of it?`,
    `这份词表很像你的“${name}”，是它的新版吗？`,
    `這份詞表很像你的「${name}」，是它的新版嗎？`,
  ],
  update: ['Update my list', '更新我的词表', '更新我的詞表'],
  updateWithCopy: ['Update, and keep a copy', '更新，并留一份副本', '更新，並留一份副本'],
  updateOnly: ['Update without a copy', '直接更新，不留副本', '直接更新，不留副本'],
  yesNewer: ['Yes, update mine', '是，更新我的词表', '是，更新我的詞表'],
  noOther: ['No, keep both', '不是，两份都要', '不是，兩份都要'],
  noOlder: ['No, mine is newer', '不是，我的才是新版', '不是，我的才是新版'],
  toList: ['Go to the list', '查看词表', '查看詞表'],
  changes: (count: number): Phrase => [
    `${count.toLocaleString('en')} ${count === 1 ? 'change' : 'changes'}`,
    `${count} 处改动`,
    `${count} 處更動`,
  ],
  sameWords: ['The words are the same.', '词没有变。', '詞沒有變。'],
  corrected: ['Corrected', '改正', '改正'],
  added: ['New', '新增', '新增'],
  removed: ['Taken out', '删去', '刪除'],
  andMore: (count: number): Phrase => [`Show ${count} more`, `再显示 ${count} 处`, `再顯示 ${count} 處`],
} satisfies Phrasebook
