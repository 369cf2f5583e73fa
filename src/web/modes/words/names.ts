import type { Phrasebook } from '../../../formats/phrase.ts'

export const lettering = {
  title: ['Words', '学堂', '學堂'],
  homework: ['Homework', '作业', '作業'],
  list: ['Word List', '词表', '詞表'],
} satisfies Phrasebook

/** The name of the meta tag in which an exported page carries its list. */
export const HANDOUT_META = 'lianliankan-words'

export function packedList(): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name=${HANDOUT_META}]`)?.content
}
