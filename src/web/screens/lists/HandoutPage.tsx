import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { titles } from '../../i18n/titles.ts'
import { t } from '../../i18n/translate.ts'
import { go } from '../../router.ts'
import { useAttempt } from '../../ui/attempt.ts'
import { toast } from '../../ui/Notices.tsx'
import { Page } from '../../ui/Page.tsx'
import { Problem } from '../../ui/Problem.tsx'
import { packedList } from './handout.ts'
import { keepOnce } from './keep.ts'
import { unpackList } from './packing.ts'
import { playList, unfinishedRound } from './play-list.ts'
import { text } from './text.ts'

function enterList(): void {
  const packed = packedList()
  const list = packed ? keepOnce(unpackList(packed)) : null
  const round = unfinishedRound()
  if (!list) go('words')
  else if (!round || round.listId === list.id) playList(list)
  else {
    toast(t(text.roundWaiting))
    go('words')
  }
}

/** Where an exported page begins. It is seen only if the page's list is damaged. */
export function HandoutPage(): JSX.Element | null {
  const attempt = useAttempt()
  useLayoutEffect(() => void attempt.run(enterList), [])
  if (attempt.error.value === null) return null
  return (
    <Page title={titles.wordList}>
      <Problem error={attempt.error.value} />
    </Page>
  )
}
