import type { Phrasebook } from '../../../formats/phrase.ts'

export const lettering = {
  title: ['Daily', '每日一局', '每日一局'],
} satisfies Phrasebook
