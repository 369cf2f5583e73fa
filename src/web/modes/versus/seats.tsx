import { signal } from '@preact/signals'
import type { JSX } from 'preact'
import { characterOf } from '../../../modes/versus/characters.ts'
import { hasRivals, type Match, pairsOf, roundsWon, type Setup } from '../../../modes/versus/match.ts'
import type { TileSet } from '../../board/face.ts'
import { loadTileSet } from '../../board/tiles.ts'
import { t } from '../../i18n/translate.ts'
import { text } from './text.ts'

export function seatName(setup: Setup, seat: number): string {
  const { name, rival } = setup.seats[seat]!
  return name || t(rival ? characterOf(rival).name : hasRivals(setup) ? text.you : text.teams[seat % 2]!)
}

export function standing(match: Match): string {
  const figure = (seat: number): number =>
    match.setup.bestOf > 1 ? roundsWon(match, seat) : pairsOf(match.sides[seat]!)
  return match.sides.map((_, seat) => `${seatName(match.setup, seat)} ${figure(seat)}`).join(' · ')
}

const zodiac = signal<TileSet | null>(null)

/** Whatever shows a face also gives its name, and does without it if the pictures cannot be fetched. */
export function RivalFace({ rung }: { readonly rung: number }): JSX.Element {
  if (!zodiac.value) {
    loadTileSet('festivals', { numerals: false }).then(
      (set) => {
        zodiac.value = set
      },
      () => {},
    )
  }
  const src = zodiac.value?.find(({ name }) => name[0] === characterOf(rung).face)?.src
  return <span class="rival-face">{src && <img src={src} alt="" />}</span>
}
