// A mode's one line, under the name that it has in src/modes/all.ts.
export { view as arcade } from './arcade/view.ts'
export { view as challenge } from './challenge/view.ts'
export { view as classic } from './classic/view.ts'
export { view as daily } from './daily/view.ts'
export { view as endgame } from './endgame/view.ts'
export { view as free } from './free/view.tsx'
export { view as journey } from './journey/view.ts'
export { view as words } from './words/view.ts'
