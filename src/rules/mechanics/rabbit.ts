import { EMPTY, type Place } from '../board.ts'
import { type Mechanic, markedPlaces } from './mechanic.ts'

/** A goal: the jade rabbit blocks paths, drops through any gap below it, and must reach the bottom row. */
export const rabbit: Mechanic<'rabbit'> = {
  name: 'rabbit',
  on: 'stone',
  moves: 'itself',
  afterSlide(draft, layer) {
    let hasDropped = false
    for (const from of markedPlaces(layer).reverse()) {
      let to = from
      while (draft.cells[to + draft.cols] === EMPTY) to += draft.cols
      if (to === from) continue
      draft.move([
        [from, to],
        [to, from],
      ])
      hasDropped = true
    }
    return hasDropped
  },
  wants({ cols, cells }, layer) {
    const below: Place[] = []
    for (const from of markedPlaces(layer)) {
      for (let place = from + cols; place < cells.length; place += cols)
        if (cells[place]! > EMPTY) below.push(place)
    }
    return below
  },
  isMet: ({ cols, cells }, layer) => markedPlaces(layer).every((place) => place + cols >= cells.length),
}
