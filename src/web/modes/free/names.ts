import type { Phrasebook } from '../../../formats/phrase.ts'

export const lettering = {
  title: ['Custom', '自定义', '自訂'],
} satisfies Phrasebook
