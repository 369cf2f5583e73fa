import type { Phrasebook } from '../../../formats/phrase.ts'

export const lettering = {
  title: ['Versus', '对战', '對戰'],
} satisfies Phrasebook
