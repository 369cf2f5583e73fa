import {
  MAX_PHOTO_FILE_MEGABYTES as FILE,
  MOST_PHOTOS_IN_LIST as MOST,
  MAX_PHOTO_MEGAPIXELS as PIXELS,
  MAX_PHOTOS_MEGABYTES as TOTAL,
} from '../../formats/photos.ts'
import type { Phrase, Phrasebook } from '../../formats/phrase.ts'

const photos = (count: number): string => (count === 1 ? '1 photo' : `${count} photos`)

export const text = {
  choose: ['Choose photos', '选择照片', '選擇照片'],
  add: ['Add photos', '添加照片', '加入照片'],
  more: ['More photos', '再加照片', '再加照片'],
  about: [
    'Each photo is paired with the word that its file is named after. Correct any of them here.',
    '每张照片和它的文件名配成一对，可以在这里修改。',
    '每張照片和它的檔名配成一對，可以在這裡修改。',
  ],
  aboutTiles: [
    'Name the photos if you like. They are also kept as a list in Words, where you can change or delete them.',
    '可以给照片起个名字。它们也会存成“学堂”里的一份词表，在那里可以修改或删除。',
    '可以幫照片取個名字。它們也會存成「學堂」裡的一份詞表，在那裡可以修改或刪除。',
  ],
  limits: [
    `Up to ${MOST} photos in a list, each up to ${FILE} MB. They are made small, ${TOTAL} MB in all at most, and stay on this device.`,
    `每份词表最多 ${MOST} 张，每张不超过 ${FILE} MB。照片会缩小后存在这台设备上，总共最多 ${TOTAL} MB，不会上传。`,
    `每份詞表最多 ${MOST} 張，每張不超過 ${FILE} MB。照片會縮小後存在這台裝置上，總共最多 ${TOTAL} MB，不會上傳。`,
  ],
  listName: ['My photos', '我的照片', '我的照片'],
  numbered: (number: number): Phrase => [`Photo ${number}`, `照片 ${number}`, `照片 ${number}`],
  ask: ['What is it?', '这是什么？', '這是什麼？'],
  wordFor: (file: string): Phrase => [`Word for ${file}`, `${file} 的词`, `${file} 的詞`],
  remove: (file: string): Phrase => [`Leave out ${file}`, `去掉 ${file}`, `去掉 ${file}`],
  working: (count: number): Phrase => [
    `Getting ready: ${photos(count)} to go…`,
    `正在准备，还剩 ${count} 张…`,
    `正在準備，還剩 ${count} 張…`,
  ],
  unnamed: (count: number): Phrase => [
    `${photos(count)} still ${count === 1 ? 'needs' : 'need'} a word.`,
    `还有 ${count} 张照片没有写词。`,
    `還有 ${count} 張照片沒有寫詞。`,
  ],
  ready: (count: number): Phrase => [photos(count), `${count} 张照片`, `${count} 張照片`],
  save: ['Save the list', '保存词表', '儲存詞表'],
  addTo: ['Add to the list', '加入词表', '加入詞表'],
  useAsTiles: ['Use as tiles', '用作牌面', '用作牌面'],
  cancel: ['Cancel', '取消', '取消'],
  leftOut: (names: readonly string[], more: number): Phrase => [
    `Left out: ${names.join(', ')}${more ? ` and ${more} more` : ''}`,
    `没有加入：${names.join('、')}${more ? ` 等 ${names.length + more} 个文件` : ''}`,
    `沒有加入：${names.join('、')}${more ? ` 等 ${names.length + more} 個檔案` : ''}`,
  ],
  reasons: {
    'no-picture': [
      'Only JPEG, PNG, WebP, GIF, AVIF and BMP pictures can be used.',
      '只能使用 JPEG、PNG、WebP、GIF、AVIF 和 BMP 图片。',
      '只能使用 JPEG、PNG、WebP、GIF、AVIF 和 BMP 圖片。',
    ],
    heic: [
      'This browser cannot open HEIC photos, which iPhones take. Save them as JPEG, or choose them on the iPhone itself.',
      '这个浏览器打不开 iPhone 拍的 HEIC 照片。请先转存为 JPEG，或直接在 iPhone 上选择。',
      '這個瀏覽器打不開 iPhone 拍的 HEIC 照片。請先轉存為 JPEG，或直接在 iPhone 上選擇。',
    ],
    damaged: [
      'The picture is damaged, or this browser cannot open it. Try saving it as JPEG.',
      '图片已损坏，或这个浏览器打不开。可以转存为 JPEG 再试。',
      '圖片已損壞，或這個瀏覽器打不開。可以轉存為 JPEG 再試。',
    ],
    'too-large': [
      `A photo may be at most ${FILE} MB and ${PIXELS} megapixels.`,
      `每张照片不能超过 ${FILE} MB 或 ${PIXELS / 100} 亿像素。`,
      `每張照片不能超過 ${FILE} MB 或 ${PIXELS / 100} 億像素。`,
    ],
    'no-canvas': [
      'This browser’s privacy settings do not let the game make photos small. Try another browser.',
      '这个浏览器的隐私设置不允许游戏缩小照片，请换一个浏览器。',
      '這個瀏覽器的隱私設定不允許遊戲縮小照片，請換一個瀏覽器。',
    ],
    twice: [
      'The same photo is in the list already.',
      '词表里已经有同一张照片了。',
      '詞表裡已經有同一張照片了。',
    ],
    'too-many': [
      `The list is full: it holds at most ${MOST} photos.`,
      `词表已满，最多放 ${MOST} 张照片。`,
      `詞表已滿，最多放 ${MOST} 張照片。`,
    ],
    'no-room': [
      `Your photos have filled their ${TOTAL} MB. Delete a list with photos to make room.`,
      `照片已经存满 ${TOTAL} MB。删除一份带照片的词表就能腾出空间。`,
      `照片已經存滿 ${TOTAL} MB。刪除一份有照片的詞表就能騰出空間。`,
    ],
  },
  notStored: [
    'This browser could not store the photos, so they last only until this page is closed. A backup saved now will hold them.',
    '浏览器存不下这些照片，关闭页面后就没有了。现在保存备份可以留住它们。',
    '瀏覽器存不下這些照片，關閉頁面後就沒有了。現在儲存備份可以留住它們。',
  ],
  missing: (count: number): Phrase => [
    `This device is missing ${photos(count)} from this list, so words stand in. Photos come with the list’s file or a backup, not with a code.`,
    `这台设备上缺少 ${count} 张照片，先用文字代替。照片要随词表网页或备份带来，口令里没有。`,
    `這台裝置上缺少 ${count} 張照片，先用文字代替。照片要隨詞表網頁或備份帶來，代碼裡沒有。`,
  ],
  damagedInPage: [
    'The photos in this page are damaged, so their words are shown instead.',
    '这个网页里的照片已损坏，先用文字代替。',
    '這個網頁裡的照片已損壞，先用文字代替。',
  ],
  ownTiles: ['Play with your own photos', '用自己的照片当牌面', '用自己的照片當牌面'],
  filledUp: [
    'When a board needs more pictures, the Four Seasons tiles make up the rest.',
    '照片不够一局用时，会用四时风物补上。',
    '照片不夠一局用時，會用四時風物補上。',
  ],
} satisfies Phrasebook
