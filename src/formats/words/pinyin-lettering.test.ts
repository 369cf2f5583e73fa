import { expect, test } from 'vitest'
import type { Entry } from '../../game/word-list.ts'
import { letter } from './pinyin-lettering.ts'

const listOf = (...backs: string[]) => backs.map((back, at): Entry => ['天地人'[at]!, back])

test.each([
  ['ma', listOf('tiān', 'dì', 'ma'), 'pinyin', ['ma']],
  ['天', listOf('tiān', 'dì', 'ma'), 'kai', ['天']],
  ['man', listOf('sky', 'earth', 'man'), 'kai', ['man']],
  ['été', listOf('ciel', 'terre', 'été'), 'kai', ['été']],
  ['a man (rén)', listOf('sky (tiān)', 'earth (dì)', 'a man (rén)'), 'kai', ['a man (', 'rén', ')']],
  ['mā ma · mum', listOf('mā ma · mum', 'dì · earth'), 'kai', ['', 'mā ma', ' · mum']],
  ['直', listOf('そら', '食べる', '直'), 'plain', ['直']],
])('%s is lettered as its column says', (side, among, lettering, pieces) => {
  expect(letter(side, among)).toEqual({ lettering, pieces })
})
