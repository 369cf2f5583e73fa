import type { JSX } from 'preact'
import { verbatim } from '../../../formats/phrase.ts'
import { SIDE_LANGUAGES, type SideLanguages } from '../../../formats/words/language.ts'
import { sideText, type WordList } from '../../../game/word-list.ts'
import { isBuiltIn } from '../../../modes/words/lists.ts'
import { t } from '../../i18n/translate.ts'
import { useStore } from '../../play/games.ts'
import { Menu } from '../../ui/fields.tsx'
import { settingFor } from '../word-lists.ts'
import { saveList } from './rounds.ts'
import { languagesOf, voiceless } from './speech.ts'
import { text } from './text.ts'

export function NoVoice({ languages }: { readonly languages: SideLanguages }): JSX.Element | null {
  const names = voiceless(languages).map((tag) => t(SIDE_LANGUAGES.get(tag)!))
  return names.length > 0 ? <p class="note no-voice">{t(text.noVoice(names))}</p> : null
}

/** A sample longer than this would crowd its menu. */
const SAMPLE_LENGTH = 12

function sampleOf(side: string): string {
  const characters = [...sideText(side)]
  return characters.slice(0, SAMPLE_LENGTH).join('') + (characters.length > SAMPLE_LENGTH ? '…' : '')
}

/** The language of each side of a list, each named by its first word. */
export function ListLanguages({ list }: { readonly list: WordList }): JSX.Element {
  const store = useStore()
  const languages = languagesOf(store, list)
  function change(side: number, tag: string): void {
    const chosen: SideLanguages = side === 0 ? [tag, languages[1]] : [languages[0], tag]
    if (isBuiltIn(list)) store.settings.change({ [settingFor('wordLanguages', list)]: chosen.join() })
    else saveList(store, { ...list, languages: chosen })
  }
  return (
    <>
      <div class="fields side-languages">
        {list.entries[0]?.map((sample, side) => (
          <Menu
            key={side}
            label={text.languageOf(sampleOf(sample))}
            options={[...new Set([...SIDE_LANGUAGES.keys(), languages[side]!])]}
            value={languages[side]!}
            show={(tag) => t(SIDE_LANGUAGES.get(tag) ?? verbatim(tag))}
            onChange={(tag) => change(side, tag)}
          />
        ))}
      </div>
      <NoVoice languages={languages} />
    </>
  )
}
