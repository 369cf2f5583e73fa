import type { Phrasebook } from '../../../formats/phrase.ts'

export const lettering = {
  title: ['Relax', '休闲', '休閒'],
} satisfies Phrasebook
