import { expect, test, vi } from 'vitest'
import { MAX_SIDE_LENGTH } from '../../game/word-list.ts'

vi.stubGlobal('Intl', { DateTimeFormat: Intl.DateTimeFormat })
const { readEntries } = await import('./reading.ts')

test.each(['é', 'e\u0301', '𠮷', '🇨🇳', '👍🏽', '👩‍👩‍👧', '❤️', 'कि'])(
  'without Intl.Segmenter, %s is one character',
  (character) => {
    const rows = [MAX_SIDE_LENGTH, MAX_SIDE_LENGTH + 1].map((length, at) => ({
      line: at + 1,
      cells: [character.repeat(length), 'word'],
    }))
    const { skipped } = readEntries(
      { sheets: [{ name: '', rows }] },
      { columns: [0, 1], keepFirstRows: true },
    )
    expect(skipped).toMatchObject([{ line: 2, reason: 'too-long' }])
  },
)
