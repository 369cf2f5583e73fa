import '../play/heroes.css'
import { useSignal } from '@preact/signals'
import type { ComponentChildren, JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { Phrase, Phrasebook } from '../../formats/phrase.ts'
import {
  enterOriginal,
  type Hero,
  MOST_ORIGINALS,
  type OriginalHero,
  type Records,
} from '../../game/records.ts'
import { go } from '../browser/router.ts'
import { common } from '../i18n/common.ts'
import { titles } from '../i18n/titles.ts'
import { t } from '../i18n/translate.ts'
import { useGames, useStore } from '../play/games.ts'
import { HeroTable } from '../play/heroes.tsx'
import type { OpenedProps } from '../play/mode-view.ts'
import { Button } from '../ui/Button.tsx'
import { Seal } from '../ui/cards.tsx'
import { Choice } from '../ui/fields.tsx'
import { Page } from '../ui/Page.tsx'

const text = {
  noNames: [
    'No names yet. The first place is yours to take.',
    '榜上无名，虚位以待。',
    '榜上無名，虛位以待。',
  ],
  holds: (score: number): Phrase => [
    `First, with a score of ${score}`,
    `${score} 分，独占鳌头`,
    `${score} 分，獨占鰲頭`,
  ],
  original: ['Windows original', '原版纪录', '原版紀錄'],
  found: [
    'This Setup.ini holds a record from the original game.',
    '这个 Setup.ini 里有一条原版游戏的纪录。',
    '這個 Setup.ini 裡有一筆原版遊戲的紀錄。',
  ],
  enter: ['Put it on the hero board', '记入英雄榜', '記入英雄榜'],
  known: ['It is on the hero board already.', '这条纪录已经在英雄榜上了。', '這筆紀錄已經在英雄榜上了。'],
  full: [
    `The hero board holds ${MOST_ORIGINALS} such records at most. Remove one there first.`,
    `英雄榜最多保留 ${MOST_ORIGINALS} 条原版纪录，请先移除一条。`,
    `英雄榜最多保留 ${MOST_ORIGINALS} 筆原版紀錄，請先移除一筆。`,
  ],
  remove: (name: string): Phrase => [`Remove ${name}’s record`, `移除${name}的纪录`, `移除${name}的紀錄`],
  removed: ['Removed', '已移除', '已移除'],
  putBack: (name: string): Phrase => [`Put back ${name}’s record`, `恢复${name}的纪录`, `恢復${name}的紀錄`],
} satisfies Phrasebook

function keyOf({ name, level }: OriginalHero): string {
  return `${level} ${name}`
}

function isAmong(heroes: readonly OriginalHero[], hero: OriginalHero): boolean {
  return heroes.some((each) => keyOf(each) === keyOf(hero))
}

function nameOf({ name }: Hero | OriginalHero): string {
  return name || t(common.anonymous)
}

function withOriginal(records: Records, hero: OriginalHero): Records {
  return { ...records, originals: enterOriginal(records.originals, hero) }
}

function withoutOriginal(records: Records, hero: OriginalHero): Records {
  return { ...records, originals: records.originals.filter((each) => keyOf(each) !== keyOf(hero)) }
}

interface OriginalLineProps {
  readonly hero: OriginalHero
  readonly isRemoved?: boolean
  readonly children?: ComponentChildren
}

function OriginalLine({ hero, isRemoved, children }: OriginalLineProps): JSX.Element {
  return (
    <li data-removed={isRemoved || undefined}>
      <span class="note">{t(isRemoved ? text.removed : text.original)}</span>
      <bdi>{nameOf(hero)}</bdi>
      <span>{t(common.levelN(hero.level))}</span>
      {children}
    </li>
  )
}

/** They have no score, difficulty or size to rank them by, so they stand apart, with every board. */
function OriginalHeroes(): JSX.Element | null {
  const { records } = useStore()
  const { originals } = records.value
  // A removed one keeps its line until the page is left, so that it can be put back.
  const [first] = useState(originals)
  const lines = originals.reduce(enterOriginal, first)
  if (lines.length === 0) return null
  return (
    <ul class="original-heroes">
      {lines.map((hero) => {
        const isRemoved = !isAmong(originals, hero)
        return (
          <OriginalLine key={keyOf(hero)} hero={hero} isRemoved={isRemoved}>
            <Button
              costly
              look="round"
              icon={isRemoved ? 'undo' : 'close'}
              label={(isRemoved ? text.putBack : text.remove)(nameOf(hero))}
              action={isRemoved ? 'restore-hero' : 'remove-hero'}
              onClick={() => records.update((all) => (isRemoved ? withOriginal : withoutOriginal)(all, hero))}
            />
          </OriginalLine>
        )
      })}
    </ul>
  )
}

/** The record in a Setup.ini, before anything is changed. */
export function OpenedHero({ opened: { name, level }, onBack }: OpenedProps<'hero'>): JSX.Element {
  const { records } = useStore()
  const { originals } = records.value
  const hero = { name, level }
  const obstacle = isAmong(originals, hero) ? text.known : originals.length >= MOST_ORIGINALS && text.full
  function enter(): void {
    records.update((all) => withOriginal(all, hero))
    go('heroes')
  }
  return (
    <Page title={titles.heroes} onBack={onBack}>
      <p class="soft centred">{t(text.found)}</p>
      <ul class="original-heroes">
        <OriginalLine hero={hero} />
      </ul>
      {obstacle && <p class="centred">{t(obstacle)}</p>}
      {obstacle ? (
        <Button icon="heroes" label={titles.heroes} action="heroes" onClick={() => go('heroes')} />
      ) : (
        <Button look="primary" label={text.enter} action="import" onClick={enter} />
      )}
    </Page>
  )
}

/** Of these hero boards, the one that was entered on last. */
function latestOf(boards: readonly string[], { heroes }: Records): string | undefined {
  const entries = boards.flatMap((board) => (heroes[board] ?? []).map(({ date }) => ({ board, date })))
  return entries.sort((a, b) => b.date - a.date)[0]?.board
}

/** The first name on the board, written large. Screen readers have it from the table. */
function Champion({ hero }: { readonly hero: Hero | undefined }): JSX.Element {
  return (
    <p class="album-champion" aria-hidden={hero && true}>
      <Seal character={titles.seals.first} />
      {hero && <bdi>{nameOf(hero)}</bdi>}
      <span class="soft">{t(hero ? text.holds(hero.score) : text.noNames)}</span>
    </p>
  )
}

export function HeroBoards(): JSX.Element {
  const { views, store } = useGames()
  const { records } = store
  const groups = [...views.values()].flatMap(({ lettering, heroBoards }) =>
    heroBoards ? { ...heroBoards, title: lettering.title } : [],
  )
  const boards = groups.flatMap(({ all }) => all.map(([key]) => key))
  const board = useSignal(latestOf(boards, records.value) ?? groups.find(({ usual }) => usual)!.usual!(store))
  const heroes = records.value.heroes[board.value] ?? []
  return (
    <div class="album-spread" data-dialog="hero">
      <div class="album-page stack">
        {groups.map(({ title, all }) => (
          <Choice
            key={title}
            label={title}
            options={all.map(([key]) => key)}
            value={board.value}
            show={(key) => t(new Map(all).get(key)!)}
            onChange={(key) => {
              board.value = key
            }}
          />
        ))}
        <Champion hero={heroes[0]} />
      </div>
      <div class="album-page stack">
        <OriginalHeroes />
        {heroes.length > 0 && <HeroTable heroes={heroes} />}
        <div class="album-rules" />
      </div>
    </div>
  )
}
