import * as v from 'valibot'
import type { Phrase } from '../../../formats/phrase.ts'
import { shortText, whole } from '../../../formats/versioned.ts'
import { enterClear, tidyName } from '../../../game/records.ts'
import { pickRound } from '../../../game/word-choice.ts'
import { newMatch, WORDS_PER_ROUND } from '../../../modes/versus/boards.ts'
import { characterOf } from '../../../modes/versus/characters.ts'
import { matchesFormat } from '../../../modes/versus/format.ts'
import {
  COUNTDOWN_MS,
  champion,
  hasRivals,
  isUnderWay,
  type Match,
  MOST_HEAD_START,
  MOST_SEATS,
  type Offer,
  PLAIN,
  person,
  resultOf,
  rival,
  rungOf,
  type Setup,
  SIZES,
  SLIDES,
} from '../../../modes/versus/match.ts'
import { LADDER, nextRung, rivalKey } from '../../../modes/versus/rivals.ts'
import { versus } from '../../../modes/versus/versus.ts'
import { roundKey } from '../../../modes/words/words.ts'
import { hashOf, seededRandom, shuffled } from '../../../solver/random.ts'
import { afterPaint } from '../../browser/listen.ts'
import { go } from '../../browser/router.ts'
import { randomId } from '../../browser/system.ts'
import { t } from '../../i18n/translate.ts'
import { countInStatistics } from '../../play/games.ts'
import type { KeptGame } from '../../play/mode-view.ts'
import type { Store } from '../../storage/store.ts'
import { Stored } from '../../storage/stored.ts'
import { toast } from '../../ui/Notices.tsx'
import { chosenLesson, listById } from '../word-lists.ts'
import type { MatchSaver } from './contest.ts'
import { lettering } from './names.ts'
import { standing } from './seats.tsx'
import { text } from './text.ts'

export const versusSettings = v.object({
  versusName1: v.fallback(shortText(200), ''),
  versusName2: v.fallback(shortText(200), ''),
  /** For the first seat, or if negative for the second. */
  versusHeadStart: v.fallback(whole(-MOST_HEAD_START, MOST_HEAD_START), 0),
  versusBestOf: v.fallback(v.picklist([1, 3, 5]), 3),
  versusSize: v.fallback(v.picklist(SIZES), '8x6'),
  versusSlide: v.fallback(v.picklist(SLIDES), 'none'),
  /** The id of a word list, or empty for pictures. */
  versusList: v.fallback(v.string(), ''),
  versusItems: v.fallback(v.boolean(), false),
  versusLow: v.fallback(v.boolean(), false),
  rivalItems: v.fallback(v.boolean(), true),
  rivalCount: v.fallback(whole(1, MOST_SEATS - 1), MOST_SEATS - 1),
})

/** Besides the one that was played last. */
const MOST_WAITING = 8

const OLDEST_ENDED: Phrase = [
  `Only ${MOST_WAITING + 1} unfinished matches are kept, so the oldest has ended`,
  `最多保留 ${MOST_WAITING + 1} 场未完的对战，最早的一场已结束`,
  `最多保留 ${MOST_WAITING + 1} 場未完的對戰，最早的一場已結束`,
]

type Kept = {
  /** The match that was played last, alone, so that a move writes no other. */
  readonly latest: Stored<readonly Match[]>
  readonly waiting: Stored<readonly Match[]>
}

const kept = new WeakMap<Store['device'], Kept>()

/** Matches belong to the device, as several people play each. */
export function matchesOn({ device }: Store): Kept {
  const stored = (key: string): Stored<readonly Match[]> =>
    new Stored<readonly Match[]>(device.texts, key, matchesFormat, [])
  if (!kept.has(device)) kept.set(device, { latest: stored('match'), waiting: stored('matches') })
  return kept.get(device)!
}

/** The latest first. A match against rivals is only its player's to take up. */
export function unfinishedMatches(store: Store): Match[] {
  const { latest, waiting } = matchesOn(store)
  return [...latest.value, ...waiting.value].filter((match) => isUnderWay(match) && isOpenTo(store, match))
}

/** Whether its list has since been corrected in one of the match's words. */
function isOutdated({ device }: Store, { words }: Setup): boolean {
  const list = words && device.lists.value.find(({ id }) => id === words.id)
  if (!list) return false
  return words.entries.some(([front, back]) => !list.entries.some(([a, b]) => a === front && b === back))
}

export function isOpenTo(store: Store, { setup }: Match): boolean {
  return (setup.owner === store.prefix || !hasRivals(setup)) && !isOutdated(store, setup)
}

/** The names of the lists whose correction has ended a match. They are told until another match is opened. */
export function correctedLists(store: Store): string[] {
  const { latest, waiting } = matchesOn(store)
  const ended = [...latest.value, ...waiting.value].filter(
    (match) => isUnderWay(match) && isOutdated(store, match.setup),
  )
  return [...new Set(ended.map(({ setup }) => setup.words!.name))]
}

function idOf({ setup }: Match): string {
  return JSON.stringify([setup.owner, setup.key, setup.seed])
}

/** Puts a match on the screen. The one that was there waits, if there is anything to come back for. */
export function openMatch(store: Store, match: Match): void {
  const { latest, waiting } = matchesOn(store)
  const others = [...latest.latest(), ...waiting.latest()].filter(
    (each) => isUnderWay(each) && idOf(each) !== idOf(match) && !isOutdated(store, each.setup),
  )
  if (others.length > MOST_WAITING) toast(t(OLDEST_ENDED))
  waiting.update(() => others.slice(0, MOST_WAITING))
  latest.update(() => [match])
  go('match')
}

function dropMatches(store: Store, isDropped: (match: Match) => boolean): void {
  for (const stored of Object.values(matchesOn(store)))
    stored.update((all) => (all.some(isDropped) ? all.filter((match) => !isDropped(match)) : all))
}

function kindOf(setup: Setup): Phrase {
  const rung = rungOf(setup)
  if (rung) return text.race(characterOf(rung).name)
  return hasRivals(setup) ? text.againstRivals : text.two
}

/** The unfinished matches, as home and Saved Games offer them. */
export function keptMatches(store: Store): KeptGame[] {
  return unfinishedMatches(store).map((match) => ({
    id: idOf(match),
    mode: versus.id,
    name: `${t(lettering.title)} · ${t(kindOf(match.setup))}`,
    progress: standing(match),
    board: match.sides[0]!.run.game.state.position.board,
    resume: () => openMatch(store, match),
    end: () => dropMatches(store, (each) => idOf(each) === idOf(match)),
  }))
}

/** For a player who is being deleted. Matches between people are anyone's to finish. */
export function dropMatchesOf(store: Store): void {
  dropMatches(store, ({ setup }) => hasRivals(setup) && setup.owner === store.prefix)
}

/** Takes up the match under way that has this key, or else begins one. */
export function startMatch(store: Store, setup: Offer): void {
  const same = unfinishedMatches(store).find((match) => match.setup.key === setup.key)
  openMatch(store, same ?? newMatch({ ...setup, owner: store.prefix }))
}

export function ladderMatch(store: Store, rung: number): Offer {
  const items = store.settingsOf(versusSettings).value.rivalItems
  return {
    ...PLAIN,
    key: `ladder/${rung}`,
    seed: randomId(),
    seats: [person(store.player?.name), rival(rung)],
    items,
  }
}

/** Against the first rival who is not yet beaten, if there is one. */
export function nextOnLadder(store: Store): Offer | null {
  const rung = nextRung(store.records.value)
  return rivalKey(rung) in store.records.value.clears ? null : ladderMatch(store, rung)
}

/** Against the rivals around the player's own rung. */
export function quickMatch(store: Store): Offer {
  const { rivalItems: items, rivalCount } = store.settingsOf(versusSettings).value
  const seed = randomId()
  const top = Math.min(LADDER.length, Math.max(MOST_SEATS, nextRung(store.records.value) + 1))
  const rungs = shuffled(
    [0, 1, 2, 3].map((below) => top - below),
    seededRandom(seed),
  ).slice(0, rivalCount)
  return {
    ...PLAIN,
    key: 'quick',
    seed,
    size: 'shape',
    seats: [person(store.player?.name), ...rungs.map(rival)],
    items,
  }
}

function someWords(store: Store, id: string, rounds: number, seed: string): Setup['words'] {
  const list = listById(store, id)
  if (!list?.entries.length) return null
  const entries = pickRound(
    shuffled((chosenLesson(store, list) ?? list).entries, seededRandom(seed)),
    ({ length }) => length <= rounds * WORDS_PER_ROUND,
  )
  return { id, name: list.name, entries }
}

export function twoPlayerMatch(store: Store): Offer {
  const chosen = store.settingsOf(versusSettings).value
  const { versusBestOf: bestOf, versusSize: size, versusSlide: slide, versusHeadStart: lead } = chosen
  const seed = randomId()
  const words = someWords(store, chosen.versusList, bestOf, seed)
  const seats = [
    person(tidyName(chosen.versusName1), Math.max(0, lead)),
    person(tidyName(chosen.versusName2), Math.max(0, -lead)),
  ]
  // Ice would block a right answer.
  const items = chosen.versusItems && !words
  const list = listById(store, chosen.versusList)
  const taught = list && words && roundKey(list.id, chosenLesson(store, list))
  const key = `two/${hashOf(JSON.stringify([seats, bestOf, size, slide, items, taught]))}`
  return { key, seed, seats, bestOf, size, slide: words ? 'none' : slide, items, words }
}

/** The same seats and rules, on new boards. */
export function rematch(store: Store, { setup }: Match): void {
  const seed = randomId()
  const words = setup.words && (someWords(store, setup.words.id, setup.bestOf, seed) ?? setup.words)
  openMatch(store, newMatch({ ...setup, seed, words }))
}

/** A round against rivals counts in its player's statistics, and a win on the ladder if they had reached that rung. */
function record(store: Store, match: Match): void {
  const { records } = store
  const rung = rungOf(match.setup)
  if (hasRivals(match.setup)) countInStatistics(store, match.sides[0]!.run, resultOf(match)!.winner === 0)
  if (champion(match) !== 0 || !rung) return
  const clear = { id: match.sides[0]!.run.id, ms: match.at - COUNTDOWN_MS, stars: 1, date: Date.now() }
  records.update((all) => (rung <= nextRung(all) ? enterClear(all, versus, rivalKey(rung), clear) : all))
}

/** A press is painted before it is saved. Whatever ends play saves at once. */
export function saverFor(store: Store): MatchSaver & { flush(): void } {
  const { latest } = matchesOn(store)
  let written = latest.latest()
  let unsaved: Match | null = null
  const holds = (): boolean => latest.latest() === written
  function flush(): void {
    if (!unsaved || !holds()) return
    const hasJustEnded = unsaved.results.length > (written[0]?.results.length ?? 0)
    written = [unsaved]
    latest.update(() => written)
    if (hasJustEnded) record(store, unsaved)
    unsaved = null
  }
  function save(match: Match): void {
    unsaved = match
    if (resultOf(match)) flush()
    else afterPaint(flush)
  }
  return { save, holds, flush }
}
