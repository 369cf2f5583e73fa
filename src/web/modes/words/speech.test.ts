import { expect, test } from 'vitest'
import { pictureSide } from '../../../game/word-list.ts'
import { bestVoice, heardAfter, speechOf } from './speech.ts'

const voice = (name, lang, localService = true) => ({ name, lang, localService, default: false })
const VOICES = [
  voice('Bad News', 'en-US'),
  voice('Samantha', 'en-US'),
  voice('Daniel', 'en_GB'),
  voice('Sinji', 'zh-HK'),
  voice('Tingting', 'zh-CN'),
  voice('Meijia', 'zh-TW'),
  voice('Online', 'fr-FR', false),
  voice('Nameless', ''),
]

test.each([
  ['en', [], 'Samantha'],
  ['en', ['en-GB'], 'Daniel'],
  ['zh', ['zh-HK'], 'Tingting'],
  ['zh', ['zh-TW'], 'Meijia'],
  ['yue', [], 'Sinji'],
  ['fr', [], undefined],
  ['zh-Latn-pinyin', [], undefined],
  ['', [], undefined],
])('%j with the accents %j is spoken by %s', (tag, accents, name) => {
  expect(bestVoice(VOICES, tag, accents)?.name).toBe(name)
})

test.each([pictureSide('cat', 'cat'), '🐱'])(
  'the word of a picture is heard only once the answer is out',
  (picture) => {
    const entries = [
      [picture, 'cat'],
      ['狗', 'dog'],
    ]
    const position = { board: { cells: [1, 1, 2, 2] }, tiles: [1, 2, 3, 4] }
    function heard(event) {
      const said = heardAfter(event, { entries, fronts: [1, 3] }, position)
      return said?.entry[said.side]
    }
    expect(heard({ type: 'select', place: 0 })).toBe(picture)
    expect(speechOf(entries[0], 0, ['en', 'en'])).toBeUndefined()
    expect(heard({ type: 'select', place: 1 })).toBe('cat')
    expect(heard({ type: 'match', pair: [1, 0] })).toBe('cat')
    expect(heard({ type: 'mismatch', pair: [0, 3] })).toBe('cat')
    expect(heard({ type: 'match', pair: [2, 3] })).toBeUndefined()
  },
)
