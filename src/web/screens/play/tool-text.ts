import type { Phrasebook } from '../../i18n/phrase.ts'

/** Apart from the dialogs' text, which a first board does not wait for. */
export const toolText = {
  pause: ['Pause', '暂停', '暫停'],
  undo: ['Undo', '撤销', '復原'],
  redo: ['Redo', '重做', '重做'],
} satisfies Phrasebook
