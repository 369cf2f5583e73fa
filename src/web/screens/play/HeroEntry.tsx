import { useSignal } from '@preact/signals'
import type { JSX, TargetedSubmitEvent } from 'preact'
import { heroBoardOf, nameHero } from '../../../game/records.ts'
import type { Run } from '../../../game/run.ts'
import { common } from '../../i18n/common.ts'
import { titles } from '../../i18n/titles.ts'
import { t } from '../../i18n/translate.ts'
import { changeRecords, records } from '../../storage/records.ts'
import { Button } from '../../ui/Button.tsx'
import { Seal } from '../../ui/Seal.tsx'
import { useMark } from '../../ui/use-mark.ts'
import { HeroTable } from '../heroes/HeroTable.tsx'
import { PlayerNameField } from '../heroes/PlayerNameField.tsx'
import { text } from './text.ts'

/** The result is on the board already. Its name is stored as it is typed, so no way of leaving loses it. */
export function HeroEntry({ run, rank }: { readonly run: Run; readonly rank: number }): JSX.Element {
  const heroes = records.value.heroes[heroBoardOf(run)!]!
  const typed = useSignal(heroes[rank - 1]!.name || t(common.anonymous))
  const done = useSignal(false)
  const entry = useMark<HTMLDivElement>('dialog', 'data-hero')

  function rename(name: string): void {
    typed.value = name.trimStart()
    changeRecords((all) => nameHero(all, run, name))
  }

  function finish(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault()
    event.currentTarget.closest('dialog')?.querySelector<HTMLElement>('button[data-main]')?.focus()
    done.value = true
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
