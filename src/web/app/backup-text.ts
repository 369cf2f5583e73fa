import type { Phrase, Phrasebook } from '../../formats/phrase.ts'

export const text = {
  yourData: ['Your progress', '我的进度', '我的進度'],
  about: [
    'Records, games and word lists are kept in this browser only. A backup keeps them safe, and takes them to another device.',
    '成绩、存档和词表只保存在这个浏览器里。存一份备份，既不怕丢，也能带到别的设备上。',
    '成績、存檔和詞表只儲存在這個瀏覽器裡。存一份備份，既不怕遺失，也能帶到別的裝置上。',
  ],
  open: ['Open…', '打开…', '開啟…'],
  tooLarge: (megabytes: number): Phrase => [
    `A backup can hold at most ${megabytes} MB. Export and delete some word lists first.`,
    `备份不能超过 ${megabytes} MB，请先导出并删除一些词表。`,
    `備份不能超過 ${megabytes} MB，請先匯出並刪除一些詞表。`,
  ],
  savedOn: (date: string): Phrase => [`Saved on ${date}`, `保存于 ${date}`, `儲存於 ${date}`],
  figures: {
    boards: ['Boards played', '已玩局数', '已玩局數'],
    heroes: ['Heroes', '上榜成绩', '上榜成績'],
    lists: ['Word lists', '词表', '詞表'],
    practised: ['Words practised', '练过的词', '練過的詞'],
    settings: ['Settings', '设置', '設定'],
  },
  photos: ['Photos', '照片', '照片'],
  games: ['Saved games', '存档', '存檔'],
  fates: {
    new: ['Ready to continue', '可以在这里接着玩', '可以在這裡接著玩'],
    further: [
      'Further on than here, so it takes this one’s place',
      '比这里玩得远，以备份为准',
      '比這裡玩得遠，以備份為準',
    ],
    'already-here': ['Already here', '这里已经有了', '這裡已經有了'],
    finished: ['Already finished', '这一局已经结束', '這一局已經結束'],
    outrun: [
      'It was played to the end there, so it ends here too',
      '这一局已在那边玩完，这里也随之结束',
      '這一局已在那邊玩完，這裡也隨之結束',
    ],
    'no-room': [
      'Not taken: there is no room for more unfinished games. End some, then open the backup again.',
      '不导入：存档已满。结束几局后再打开这份备份即可。',
      '不匯入：存檔已滿。結束幾局後再開啟這份備份即可。',
    ],
    'too-old': [
      'Not taken: you have finished many games since.',
      '不导入：此后你已经玩完很多局了。',
      '不匯入：此後你已經玩完很多局了。',
    ],
  },
  whose: ['Whose backup is this?', '这是谁的备份？', '這是誰的備份？'],
  whoIs: (name: string): Phrase => [
    `Who is ${name} on this device?`,
    `“${name}”是这台设备上的哪一位？`,
    `「${name}」是這台裝置上的哪一位？`,
  ],
  newPlayer: ['A new player', '新玩家', '新玩家'],
  import: ['Import', '导入', '匯入'],
  states: {
    offered: [
      'It joins what you have here. Where both have a result, the better one stays.',
      '备份会和这里的进度合在一起，两边都有的成绩，留下更好的。',
      '備份會和這裡的進度合在一起，兩邊都有的成績，留下更好的。',
    ],
    working: ['Importing…', '正在导入…', '正在匯入…'],
    failed: [
      'The backup could not be stored whole: this browser’s storage is full, blocked or in use by a newer version. Keep the file, and try again when there is room.',
      '备份没能完整存下：浏览器的存储已满、被禁用，或正由更新的版本使用。请留好这份文件，腾出空间后再试。',
      '備份沒能完整存下：瀏覽器的儲存空間已滿、被停用，或正由更新的版本使用。請留好這份檔案，騰出空間後再試。',
    ],
    imported: ['The backup has been imported.', '备份已导入。', '備份已匯入。'],
    nothingNew: [
      'Everything in it is here already.',
      '备份里的内容，这里都已经有了。',
      '備份裡的內容，這裡都已經有了。',
    ],
  },
} satisfies Phrasebook
