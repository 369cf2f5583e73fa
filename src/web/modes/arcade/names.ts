import * as v from 'valibot'
import type { Phrasebook } from '../../../formats/phrase.ts'
import { ARCADE_SIZES } from '../../../modes/arcade.ts'

export const lettering = {
  title: ['Arcade', '闯关', '闖關'],
} satisfies Phrasebook

export const SIZE_NAMES = {
  '12x7': ['Small', '小', '小'],
  '14x8': ['Medium', '中', '中'],
  '16x9': ['Large', '大', '大'],
  '18x10': ['Huge', '特大', '特大'],
} satisfies Phrasebook

export const arcadeSettings = v.object({ arcadeSize: v.fallback(v.picklist(ARCADE_SIZES), '12x7') })
