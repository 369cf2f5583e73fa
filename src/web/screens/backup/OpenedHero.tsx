import { useLayoutEffect } from 'preact/hooks'
import { enterOriginal } from '../../../game/heroes.ts'
import { t } from '../../i18n/translate.ts'
import { go } from '../../router.ts'
import { changeRecords, records } from '../../storage/records.ts'
import { toast } from '../../ui/Notices.tsx'
import type { ViewProps } from '../open/views.ts'
import { text } from './text.ts'

/** Enters the original's record, and shows it on the hero board. */
export function OpenedHero({ opened: { name, level } }: ViewProps<'hero'>): null {
  useLayoutEffect(() => {
    const before = records.peek().originals.length
    changeRecords((all) => ({ ...all, originals: enterOriginal(all.originals, { name, level }) }))
    toast(t(records.peek().originals.length > before ? text.heroAdded : text.heroKnown))
    go('heroes')
  }, [name, level])
  return null
}
