import './heroes.css'
import { useSignal } from '@preact/signals'
import type { JSX, TargetedSubmitEvent } from 'preact'
import type { Phrase, Phrasebook } from '../../formats/phrase.ts'
import { type Hero, heroBoardOf, MAX_NAME_LENGTH, nameHero } from '../../game/records.ts'
import type { Run } from '../../game/run.ts'
import { keep, readKept } from '../browser/kept-in-tab.ts'
import { common } from '../i18n/common.ts'
import { titles } from '../i18n/titles.ts'
import { formatDate, t } from '../i18n/translate.ts'
import { Button } from '../ui/Button.tsx'
import { Seal, useMark } from '../ui/cards.tsx'
import { Field } from '../ui/fields.tsx'
import { text } from './dialog-text.ts'
import { useStore } from './games.ts'

const headings = {
  rank: ['Rank', '名次', '名次'],
  name: ['Name', '姓名', '姓名'],
  date: ['Date', '日期', '日期'],
} satisfies Phrasebook

interface HeroTableProps {
  readonly heroes: readonly Hero[]
  /** The id of the result to pick out. */
  readonly own?: string
}

export function HeroTable({ heroes, own }: HeroTableProps): JSX.Element {
  return (
    <table class="hero-table">
      <thead>
        <tr>
          {[headings.rank, headings.name, common.level, common.score, headings.date].map((heading) => (
            <th key={heading[0]} scope="col">
              {t(heading)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {heroes.map((hero, index) => (
          <tr key={hero.id} aria-current={hero.id === own || undefined}>
            <td>
              <span class="rank">{index + 1}</span>
            </td>
            <th scope="row">
              <bdi>{hero.name || t(common.anonymous)}</bdi>
              {hero.jumpKey && <div class="note">{t(common.jumpKeyOn)}</div>}
            </th>
            <td>{hero.level}</td>
            <td class="hero-score">{hero.score}</td>
            <td class="hero-date">{formatDate(hero.date)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}

interface PlayerNameFieldProps {
  readonly label: Phrase
  readonly value: string
  readonly onInput: (typed: string) => void
  /** The name is only a suggestion, so focusing selects it and typing replaces it. */
  readonly suggested?: boolean
}

export function PlayerNameField({ label, value, onInput, suggested }: PlayerNameFieldProps): JSX.Element {
  return (
    <Field label={label}>
      <input
        type="text"
        data-main
        autoComplete="off"
        maxLength={MAX_NAME_LENGTH}
        placeholder={t(common.anonymous)}
        value={value}
        onFocus={(event) => suggested && event.currentTarget.select()}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </Field>
  )
}

/** The result is on the board already. Its name is stored as it is typed, so no way of leaving loses it. */
export function HeroEntry({ run, rank }: { readonly run: Run; readonly rank: number }): JSX.Element {
  const { records } = useStore()
  const heroes = records.value.heroes[heroBoardOf(run)!]!
  const typed = useSignal(heroes[rank - 1]!.name || t(common.anonymous))
  const namedKey = `named.${run.mode.id}`
  const done = useSignal(readKept(namedKey) === run.id)
  const entry = useMark<HTMLDivElement>('dialog', 'data-hero')

  function rename(name: string): void {
    typed.value = name.trimStart()
    records.update((all) => nameHero(all, run, name))
  }

  function finish(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault()
    event.currentTarget.closest('dialog')?.querySelector<HTMLElement>('button[data-main]')?.focus()
    done.value = true
    keep(namedKey, run.id)
  }

  return (
    <div ref={entry} class="hero-entry stack" data-dialog="hero">
      {rank === 1 && (
        <p class="top-record brush">
          <Seal character={titles.seals.first} />
          {t(titles.topRecord)}
        </p>
      )}
      {done.value ? (
        <HeroTable heroes={heroes} own={run.id} />
      ) : (
        <form onSubmit={finish}>
          <PlayerNameField label={text.ranked(rank)} value={typed.value} onInput={rename} suggested />
          <Button label={text.saveName} action="save-name" />
        </form>
      )}
    </div>
  )
}
