import type { Phrasebook } from '../../../formats/phrase.ts'

export const lettering = {
  title: ['Versus', '对战', '對戰'],
  emblem: ['战', '战', '戰'],
} satisfies Phrasebook
