import type { JSX } from 'preact'
import { isBuiltIn } from '../../../../../modes/words/lists.ts'
import { go } from '../../../../browser/router.ts'
import { t } from '../../../../i18n/translate.ts'
import { useGames } from '../../../../play/games.ts'
import { toast } from '../../../../ui/Notices.tsx'
import { listById } from '../../../word-lists.ts'
import { languagesOf } from '../../speech.ts'
import { addList } from '../Composer.tsx'
import { tidyListName } from '../controls.tsx'
import { text as lists } from '../text.ts'
import type { Content } from './draft.ts'
import { Editor } from './Editor.tsx'
import { saveEdit } from './save-edit.ts'
import { text } from './text.ts'

/** The table of a new list, of the player's own, or of a copy of a built-in one. */
export function EditPage({ id }: { readonly id: string }): JSX.Element {
  const games = useGames()
  const { store } = games
  const known = listById(store, id)
  const list = known ?? { id: id === 'new' ? '' : id, name: '', entries: [] }
  const isCopy = isBuiltIn(list)
  const toList = (): void => go(`list/${id}`)

  function save(content: Content, base: string): void {
    const outcome = known && !isCopy ? saveEdit(games, id, content, base) : 'new'
    if (outcome === 'new') addList(store, content)
    else if (outcome === 'changed-elsewhere') {
      addList(store, { ...content, name: tidyListName(t(lists.copyOf(content.name))) })
      toast(t(lists.changedElsewhere))
    } else {
      toast(t(outcome === 'saved' ? lists.saved : text.roundEnded))
      toList()
    }
  }

  return (
    <Editor
      list={
        isCopy ? { ...list, name: t(lists.copyOf(list.name)), languages: languagesOf(store, list) } : list
      }
      isOwn={known !== undefined && !isCopy}
      onSave={save}
      onBack={toList}
    />
  )
}
