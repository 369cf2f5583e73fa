import * as v from 'valibot'
import type { Phrase, Phrasebook } from '../../../formats/phrase.ts'
import { DIFFICULTIES, type Difficulty } from '../../../modes/classic.ts'

export const lettering = {
  title: ['Classic', '经典', '經典'],
} satisfies Phrasebook

export const DIFFICULTY_NAMES: Readonly<Record<Difficulty, Phrase>> = {
  easy: ['Easy', '简单', '簡單'],
  normal: ['Normal', '普通', '普通'],
  hard: ['Hard', '困难', '困難'],
}

export const classicSettings = v.object({ difficulty: v.fallback(v.picklist(DIFFICULTIES), 'normal') })
