import './paintings.css'
import { PAINTINGS } from 'virtual:paintings'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { Phrase } from '../../../formats/phrase.ts'
import type { Records } from '../../../game/records.ts'
import { journeyStage } from '../../../modes/journey/boards.ts'
import { BOARDS_PER_TERM, journeyKey, seasonOf, termOf } from '../../../modes/journey/journey.ts'
import { isOpen, placeOf } from '../../../modes/journey/progress.ts'
import { Leaf } from '../../album/Leaf.tsx'
import { PictureButton } from '../../album/PictureButton.tsx'
import { hasPainting, outlineOf, SUBJECTS, type Subject } from '../../album/paintings.ts'
import { SEASON_NAMES } from '../../album/seals.ts'
import { go } from '../../browser/router.ts'
import { common } from '../../i18n/common.ts'
import { t } from '../../i18n/translate.ts'
import { lettering as journey, termName } from '../../modes/journey/names.ts'
import { lettering as relax } from '../../modes/relax/names.ts'
import { useGames, useStore } from '../../play/games.ts'
import { Button } from '../../ui/Button.tsx'
import { Dialog } from '../../ui/cards.tsx'
import { useNews } from './news.ts'
import { text } from './text.ts'

/** A spread for each season, and one for what only Relax has. */
const SPREAD_NAMES: readonly Phrase[] = [...SEASON_NAMES, relax.title]

function spreadOf({ journeyLevel }: Subject): number {
  return journeyLevel ? seasonOf(journeyLevel) : SEASON_NAMES.length
}

function placeName({ journeyLevel }: Subject): Phrase {
  return journeyLevel ? termName(termOf(journeyLevel)) : relax.title
}

function chunks<T>(all: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(all.length / size) }, (_, at) =>
    all.slice(at * size, (at + 1) * size),
  )
}

function Outline({ shape }: Pick<Subject, 'shape'>): JSX.Element {
  const [cols, rows] = [shape[0]!.length, shape.length]
  const side = 1.3 * Math.max(cols, rows)
  return (
    <svg
      class="album-outline"
      viewBox={`${(cols - side) / 2} ${(rows - side) / 2} ${side} ${side}`}
      aria-hidden="true"
    >
      <path d={outlineOf(shape)} />
    </svg>
  )
}

interface SubjectProps {
  readonly subject: Subject
  readonly onShow: (subject: Subject | null) => void
}

function Slot({ subject, isNew, onShow }: SubjectProps & { readonly isNew: boolean }): JSX.Element {
  const games = useGames()
  const records = games.store.records.value
  const { slug, shape, journeyLevel } = subject
  const isWon = hasPainting(records, subject)
  const leadsToLevel = !isWon && journeyLevel !== undefined && isOpen(records, journeyLevel)
  return (
    <button
      type="button"
      class="album-slot"
      data-slot={slug}
      data-new={(isWon && isNew) || undefined}
      data-state={isWon ? 'won' : leadsToLevel ? 'open' : 'far'}
      onClick={() => (leadsToLevel ? games.start(journeyStage(journeyLevel)) : onShow(subject))}
    >
      <span class="album-mount">
        {isWon ? <img src={PAINTINGS[slug]!.src} alt="" /> : <Outline shape={shape} />}
      </span>
      <span class="album-caption">{t(PAINTINGS[slug]!.name)}</span>
      {!isWon && <span class="unseen">{t(leadsToLevel ? common.start : text.notYet)}</span>}
    </button>
  )
}

function WonDialog({ subject, onShow }: SubjectProps): JSX.Element {
  const records = useStore().records.value
  const { slug, journeyLevel } = subject
  const won = SUBJECTS.filter((each) => hasPainting(records, each))
  const turn = (by: number) => (): void => onShow(won.at((won.indexOf(subject) + by) % won.length)!)
  const heading = [journeyLevel && journey.title, placeName(subject)].flatMap((name) => (name ? t(name) : []))
  const date = (journeyLevel && records.clears[journeyKey(journeyLevel)]?.date) || Date.now()
  return (
    <Dialog name="painting" title={placeName(subject)} onClose={() => onShow(null)}>
      <div class="album-turning" aria-live="polite">
        <Leaf slug={slug} />
        {won.length > 1 && (
          <>
            <Button
              look="round"
              icon="back"
              label={text.previous}
              keys="ArrowLeft"
              action="previous"
              onClick={turn(-1)}
            />
            <Button
              look="round"
              icon="next"
              label={text.next}
              keys="ArrowRight"
              action="next"
              onClick={turn(1)}
            />
          </>
        )}
      </div>
      <div class="button-pair">
        <PictureButton card={{ art: { painting: slug }, heading: heading.join(' · '), date }} />
        <Button label={common.back} keys="Escape" action="close" onClick={() => onShow(null)} />
      </div>
    </Dialog>
  )
}

function FarDialog({ subject, onShow }: SubjectProps): JSX.Element {
  const { slug, shape, journeyLevel, relaxLevel } = subject
  const [path, { title }] = journeyLevel ? ['journey', journey] : ['relax', relax]
  return (
    <Dialog name="painting" title={placeName(subject)} onClose={() => onShow(null)}>
      <div class="leaf">
        <div class="leaf-paper">
          <Outline shape={shape} />
        </div>
        <div>
          <strong class="inscription">{t(PAINTINGS[slug]!.name)}</strong>
          <p>{t(journeyLevel ? text.inJourney(placeName(subject)) : text.inRelax(relaxLevel!))}</p>
        </div>
      </div>
      <div class="button-pair">
        <Button icon="play" label={title} action={path} onClick={() => go(path)} />
        <Button label={common.back} keys="Escape" action="close" onClick={() => onShow(null)} />
      </div>
    </Dialog>
  )
}

/** The season of the painting before the player's place, so that the latest one is in view. */
function firstSpread(records: Records): number {
  return seasonOf(Math.max(1, placeOf(records) - 1))
}

/** One spread at a time, so that only its paintings are painted. */
export function Paintings(): JSX.Element {
  const records = useStore().records.value
  const news = useNews()
  const latest = SUBJECTS.find(({ slug }) => slug === news)
  const [spread, setSpread] = useState(latest ? spreadOf(latest) : firstSpread(records))
  const [shown, setShown] = useState<Subject | null>(null)
  const countWon = (subjects: readonly Subject[]): number =>
    subjects.filter((subject) => hasPainting(records, subject)).length
  const subjectsOn = (index: number): Subject[] => SUBJECTS.filter((subject) => spreadOf(subject) === index)
  const rows = chunks(subjectsOn(spread), BOARDS_PER_TERM)
  const won = countWon(SUBJECTS)
  const Shown = shown && (hasPainting(records, shown) ? WonDialog : FarDialog)
  return (
    <div class="album-spread album-paintings" data-spread={spread}>
      <div class="album-index">
        <nav aria-label={t(text.seasons)}>
          {SPREAD_NAMES.map((name, index) => (
            <button
              key={name[0]}
              type="button"
              data-season={index}
              aria-current={index === spread || undefined}
              onClick={() => setSpread(index)}
            >
              <span class="inscription">{t(name)}</span>
              <small>{`${countWon(subjectsOn(index))}/${subjectsOn(index).length}`}</small>
            </button>
          ))}
        </nav>
        <p class="note">{t(won > 0 ? text.paintingsWon(won, SUBJECTS.length) : text.aboutPaintings)}</p>
      </div>
      {chunks(rows, Math.ceil(rows.length / 2)).map((page) => (
        <div key={page[0]![0]!.slug} class="album-page">
          {page.map((row) => (
            <div key={row[0]!.slug} class="album-row">
              {row[0]!.journeyLevel && <h2 class="brush">{t(placeName(row[0]!))}</h2>}
              {row.map((subject) => (
                <Slot key={subject.slug} subject={subject} isNew={subject === latest} onShow={setShown} />
              ))}
            </div>
          ))}
        </div>
      ))}
      {Shown && <Shown subject={shown} onShow={setShown} />}
    </div>
  )
}
