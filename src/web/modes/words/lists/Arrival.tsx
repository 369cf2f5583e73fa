import './lists.css'
import './handout.css'
import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useState } from 'preact/hooks'
import type { Phrase } from '../../../../formats/phrase.ts'
import { type Kin, tidied } from '../../../../formats/words/arrival.ts'
import { type SharedList, unpackList } from '../../../../formats/words/list-code.ts'
import { changesBetween } from '../../../../game/list-changes.ts'
import type { Entry, WordList } from '../../../../game/word-list.ts'
import { go } from '../../../browser/router.ts'
import { t } from '../../../i18n/translate.ts'
import { packedPhotos, unpackPhotos, unpackPhotosOfFile } from '../../../pictures/carry.ts'
import { type Games, useGames } from '../../../play/games.ts'
import { Button } from '../../../ui/Button.tsx'
import { toast } from '../../../ui/Notices.tsx'
import { Page } from '../../../ui/Page.tsx'
import { Problem, useAttempt } from '../../../ui/Problem.tsx'
import { Side } from '../../Side.tsx'
import { lettering, packedList } from '../names.ts'
import { playList, wordsSettings } from '../rounds.ts'
import { NameField, PairsTable, tidyListName } from './controls.tsx'
import { addArrival, declineEdition, keepCopy, kinHere, takeEdition } from './editions.ts'
import { arriving } from './handout-text.ts'
import { settleRounds } from './table/save-edit.ts'
import { text } from './text.ts'

const CHANGES_AT_ONCE = 20

function Word({ entry: [front, back] }: { readonly entry: Entry }): JSX.Element {
  return (
    <>
      <Side side={front} /> · <Side side={back} />
    </>
  )
}

function Changes({ own, list }: { readonly own: WordList; readonly list: SharedList }): JSX.Element {
  const [shown, setShown] = useState(CHANGES_AT_ONCE)
  const rows = useMemo(() => {
    const { corrected, added, removed } = changesBetween(own.entries, list.entries)
    return [
      ...corrected.map(([old, now]) => ({ label: arriving.corrected, old, now })),
      ...added.map((now) => ({ label: arriving.added, old: null, now })),
      ...removed.map((old) => ({ label: arriving.removed, old, now: null })),
    ]
  }, [own, list])
  if (rows.length === 0) return <p class="note centred">{t(arriving.sameWords)}</p>
  return (
    <section class="list-changes">
      <h2>{t(arriving.changes(rows.length))}</h2>
      <ul>
        {rows.slice(0, shown).map(({ label, old, now }, at) => (
          <li key={at}>
            <small>{t(label)}</small>
            <span>
              {old && (
                <del>
                  <Word entry={old} />
                </del>
              )}
              {now && (
                <ins>
                  <Word entry={now} />
                </ins>
              )}
            </span>
          </li>
        ))}
      </ul>
      {rows.length > shown && (
        <Button
          look="quiet"
          label={arriving.andMore(Math.min(shown, rows.length - shown))}
          onClick={() => setShown(2 * shown)}
        />
      )}
    </section>
  )
}

interface ArrivalProps {
  readonly list: SharedList
  readonly onKept: (list: WordList) => void
  readonly onBack: () => void
}

function NewList({ list, onKept, onBack }: ArrivalProps): JSX.Element {
  const { device } = useGames().store
  const [name, setName] = useState(list.name)
  function save(): void {
    toast(t(text.saved))
    onKept(addArrival(device, list, tidyListName(name)))
  }
  return (
    <Page wide fromTop title={lettering.list} onBack={onBack}>
      <div class="list-halves">
        <div class="stack">
          <NameField value={name} onInput={setName} />
          <Button look="primary" label={text.save} action="save-list" onClick={save} />
        </div>
        <PairsTable {...list} />
      </div>
    </Page>
  )
}

function correct(games: Games, own: WordList, list: SharedList): WordList {
  settleRounds(games, own, list.entries)
  return takeEdition(games.store.device, own, list)
}

type Answer = readonly [label: Phrase, action: string, keep: () => WordList]

/** Says what the arrival is to a list that is here, and asks what should become of the two. */
function KnownList({
  list,
  kin: { kinship, own },
  onKept,
  onBack,
}: ArrivalProps & { kin: Kin }): JSX.Element {
  const games = useGames()
  const { device } = games.store
  function update(): WordList {
    const updated = correct(games, own, list)
    toast(t(arriving.updated(updated.name)))
    return updated
  }
  function updateWithCopy(): WordList {
    keepCopy(device, own, tidyListName(t(text.copyOf(own.name))))
    return update()
  }
  // Two lists cannot have one identity, so of two that grew apart ours gives it up.
  const keepBoth = (): WordList =>
    list.edition && list.edition.of === own.edition?.of ? updateWithCopy() : addArrival(device, list)
  const leave: Answer[] = [[arriving.toList, 'save-list', () => own]]
  const replace: Answer[] = [
    [arriving.updateWithCopy, 'keep-both', updateWithCopy],
    [arriving.updateOnly, 'update-list', update],
  ]
  const answers: Record<typeof kinship, Answer[]> = {
    same: leave,
    older: leave,
    newer: [[arriving.update, 'save-list', update]],
    edited: replace,
    rewritten: replace,
    unsure: [
      [arriving.yesNewer, 'update-list', update],
      [arriving.noOther, 'keep-both', keepBoth],
      [arriving.noOlder, 'keep-mine', () => declineEdition(device, own, list)],
    ],
  }
  return (
    <Page title={lettering.list} onBack={onBack}>
      <p class="list-news">{t(arriving[kinship](own.name))}</p>
      {answers[kinship] !== leave && <Changes own={own} list={list} />}
      {answers[kinship].map(([label, action, keep], at) => (
        <Button
          key={action}
          {...(at === 0 && { look: 'primary' })}
          label={label}
          action={action}
          onClick={() => onKept(keep())}
        />
      ))}
    </Page>
  )
}

interface OpenedListProps extends Omit<ArrivalProps, 'onKept'> {
  /** What the list was read from. A page's file may hold its photos. */
  readonly input?: File | string
}

/** A list from a code, a link or a page's file. Nothing is changed until the player says so. */
export function OpenedList({ list, input, onBack }: OpenedListProps): JSX.Element {
  const { store } = useGames()
  const kin = useMemo(() => kinHere(store, list), [store, list])
  useLayoutEffect(() => {
    if (input instanceof Blob) void unpackPhotosOfFile(store.device, input)
  }, [input])
  function show({ id }: WordList): void {
    store.settingsOf(wordsSettings).change({ wordList: id })
    go(`list/${encodeURIComponent(id)}`)
  }
  const props = { list, onKept: show, onBack }
  return kin ? <KnownList kin={kin} {...props} /> : <NewList {...props} />
}

/** Where an exported page begins. It goes straight into play, unless there is something to tell or to ask. */
export function HandoutPage(): JSX.Element | null {
  const games = useGames()
  const { store } = games
  const attempt = useAttempt()
  const [met, setMet] = useState<{ list: SharedList; kin: Kin; updated: WordList | null } | null>(null)
  const play = (list: WordList): void => playList(games, list)
  const toWords = (): void => go('words')

  function enter(packed: string): void {
    const list = tidied(unpackList(packed))
    unpackPhotos(store.device, packedPhotos())
    const kin = kinHere(store, list)
    if (kin?.kinship === 'older') toast(t(arriving.older(kin.own.name)))
    if (!kin) play(addArrival(store.device, list))
    else if (kin.kinship === 'same' || kin.kinship === 'older') play(kin.own)
    else
      setMet({
        list,
        kin,
        updated: kin.kinship === 'newer' ? correct(games, kin.own, list) : null,
      })
  }

  useLayoutEffect(() => {
    const packed = packedList()
    if (packed) void attempt.run(() => enter(packed))
    else toWords()
  }, [])

  if (attempt.error.value !== null) {
    return (
      <Page title={lettering.list}>
        <Problem error={attempt.error.value} />
      </Page>
    )
  }
  if (!met) return null
  const { list, kin, updated } = met
  if (!updated) return <KnownList list={list} kin={kin} onKept={play} onBack={toWords} />
  return (
    <Page title={lettering.list} onBack={toWords}>
      <p class="list-news">{t(arriving.updated(updated.name))}</p>
      <Changes own={kin.own} list={list} />
      <Button look="primary" label={text.play} action="start" onClick={() => play(updated)} />
    </Page>
  )
}
