import type { Phrasebook } from '../../../formats/phrase.ts'

export const lettering = {
  title: ['Challenge', '挑战', '挑戰'],
} satisfies Phrasebook
