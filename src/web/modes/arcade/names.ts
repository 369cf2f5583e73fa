import type { Phrasebook } from '../../../formats/phrase.ts'

export const lettering = {
  title: ['Arcade', '闯关', '闖關'],
} satisfies Phrasebook
