import { go } from '../../router.ts'

/** The name of the meta tag in which an exported page carries its list. */
export const HANDOUT_META = 'lianliankan-words'

export function packedList(): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name=${HANDOUT_META}]`)?.content
}

/** An exported page begins in its list. An address that names a screen, as after a reload, keeps it. */
export function openHandout(): void {
  if (!location.hash && packedList()) go('handout')
}
