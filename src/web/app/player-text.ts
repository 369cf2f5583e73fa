import type { Phrase, Phrasebook } from '../../formats/phrase.ts'
import type { Player } from '../../formats/stored.ts'
import { t } from '../i18n/translate.ts'

export const text = {
  about: [
    'Each player has their own games, album, words learned and settings. Word lists and hero boards are shared.',
    '存档、画册、学习进度和设置，各人有各人的；词表和英雄榜，大家共用。',
    '存檔、畫冊、學習進度和設定，各人有各人的；詞表和英雄榜，大家共用。',
  ],
  unnamed: (number: number): Phrase => [`Player ${number}`, `玩家 ${number}`, `玩家 ${number}`],
  sharing: [
    'Sharing this device? Everyone can have their own games, album and settings.',
    '和别人一起用？每个人都可以有自己的存档、画册和设置。',
    '和別人一起用？每個人都可以有自己的存檔、畫冊和設定。',
  ],
  manage: ['Add or switch players', '添加或切换玩家', '新增或切換玩家'],
  switch: ['Switch player', '换人', '換人'],
  add: ['Add a player', '添加玩家', '新增玩家'],
  edit: (name: string): Phrase => [`Change ${name}`, `修改 ${name}`, `修改 ${name}`],
  name: ['Name', '名字', '名字'],
  picture: ['Picture', '头像', '頭像'],
  save: ['Save', '保存', '儲存'],
  needsName: ['Please type a name.', '先起个名字吧。', '先取個名字吧。'],
  nameTaken: ['Another player has this name.', '已经有玩家叫这个名字了。', '已經有玩家叫這個名字了。'],
  full: (most: number): Phrase => [
    `A device can have at most ${most} players.`,
    `一台设备最多 ${most} 位玩家。`,
    `一台裝置最多 ${most} 位玩家。`,
  ],
  delete: ['Delete player', '删除玩家', '刪除玩家'],
  deleteQuestion: (name: string): Phrase => [
    `Delete ${name}, with their games, album and words learned? Only a backup can bring them back.`,
    `要删除“${name}”吗？存档、画册和学习进度会一起删掉，只能用备份找回。`,
    `要刪除「${name}」嗎？存檔、畫冊和學習進度會一起刪掉，只能用備份找回。`,
  ],
  keep: ['Keep player', '保留玩家', '保留玩家'],
} satisfies Phrasebook

/** Someone who has given no name goes by the number of their picture. */
export function nameOf({ name, tile }: Player): string {
  return name || t(text.unnamed(tile + 1))
}
