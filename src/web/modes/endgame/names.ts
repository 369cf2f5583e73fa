import type { Phrase, Phrasebook } from '../../../formats/phrase.ts'

export const lettering = {
  title: ['Endgames', '残局', '殘局'],
} satisfies Phrasebook

export const puzzleName = (number: number): Phrase => [
  `Puzzle ${number}`,
  `第 ${number} 题`,
  `第 ${number} 題`,
]
