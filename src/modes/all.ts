// A mode's one line. Its name here is its id.
export { arcade } from './arcade.ts'
export { challenge } from './challenge/challenge.ts'
export { classic } from './classic.ts'
export { daily } from './daily/daily.ts'
export { endgame } from './endgame/endgame.ts'
export { free } from './free.ts'
export { journey } from './journey/journey.ts'
export { words } from './words/words.ts'
