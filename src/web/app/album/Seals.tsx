import './seals.css'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { PictureButton } from '../../album/PictureButton.tsx'
import { SealMark } from '../../album/SealMark.tsx'
import { AWARDS, type Award, hasSeal } from '../../album/seals.ts'
import { go } from '../../browser/router.ts'
import { common } from '../../i18n/common.ts'
import { t } from '../../i18n/translate.ts'
import { useGames } from '../../play/games.ts'
import { Button } from '../../ui/Button.tsx'
import { Dialog } from '../../ui/cards.tsx'
import { useNews } from './news.ts'
import { text } from './text.ts'

const PAGES: readonly (readonly Award['mode'][])[] = [['versus'], ['journey', 'endgame', 'daily']]

function SealDialog({
  award,
  onClose,
}: {
  readonly award: Award
  readonly onClose: () => void
}): JSX.Element {
  const { views, store } = useGames()
  const { mode, name, how, carving, needed } = award
  const { title } = views.get(mode)!.lettering
  const count = award.count(store.records.value)
  const isEarned = hasSeal(store.records.value, award)
  return (
    <Dialog name="seal" title={title} onClose={onClose}>
      <div class="leaf album-seal-leaf">
        <div class="leaf-paper">
          <SealMark carving={carving} faint={!isEarned} />
        </div>
        <div>
          <strong class="inscription">{t(name)}</strong>
          <p>{t(how)}</p>
          {!isEarned && <p class="note">{t(count > 0 ? text.soFar(count, needed) : text.notYet)}</p>}
        </div>
      </div>
      <div class="button-pair">
        {isEarned ? (
          <PictureButton
            card={{
              art: { seal: carving },
              heading: t(title),
              title: t(name),
              line: t(how),
              date: Date.now(),
            }}
          />
        ) : (
          <Button icon="play" label={title} action={mode} onClick={() => go(mode)} />
        )}
        <Button label={common.back} keys="Escape" action="close" onClick={onClose} />
      </div>
    </Dialog>
  )
}

export function Seals(): JSX.Element {
  const { views, store } = useGames()
  const records = store.records.value
  const [shown, show] = useState<Award | null>(null)
  const news = useNews()
  const slot = (award: Award): JSX.Element => {
    const isEarned = hasSeal(records, award)
    return (
      <button
        key={award.id}
        type="button"
        class="album-slot"
        data-seal={award.id}
        data-new={(isEarned && award.id === news) || undefined}
        data-state={isEarned ? 'won' : 'far'}
        onClick={() => show(award)}
      >
        <SealMark carving={award.carving} faint={!isEarned} />
        <span class="album-caption">{t(award.name)}</span>
        {!isEarned && <span class="unseen">{t(text.notYet)}</span>}
      </button>
    )
  }
  return (
    <div class="album-spread">
      {PAGES.map((modes) => (
        <div key={modes[0]} class="album-page album-seal-page">
          {modes.map((mode) => (
            <section key={mode} class="album-seals" data-mode={mode}>
              <header>
                <h2 class="brush">{t(views.get(mode)!.lettering.title)}</h2>
                <p class="note">{t(text.earning[mode])}</p>
              </header>
              <div>{AWARDS.filter((award) => award.mode === mode).map(slot)}</div>
            </section>
          ))}
        </div>
      ))}
      {shown && <SealDialog award={shown} onClose={() => show(null)} />}
    </div>
  )
}
