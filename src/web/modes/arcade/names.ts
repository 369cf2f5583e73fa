import type { Phrasebook } from '../../../formats/phrase.ts'

export const lettering = {
  title: ['Arcade', '闯关', '闖關'],
  ending: ['Every Gate Passed', '大功告成', '大功告成'],
} satisfies Phrasebook
