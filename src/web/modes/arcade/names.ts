import type { Phrasebook } from '../../../formats/phrase.ts'

export const lettering = {
  title: ['Arcade', '闯关', '闖關'],
  emblem: ['闯', '闯', '闖'],
  ending: ['Every Gate Passed', '大功告成', '大功告成'],
} satisfies Phrasebook
