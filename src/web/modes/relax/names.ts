import type { Phrasebook } from '../../../formats/phrase.ts'

export const lettering = {
  title: ['Relax', '休闲', '休閒'],
  emblem: ['闲', '闲', '閒'],
} satisfies Phrasebook
