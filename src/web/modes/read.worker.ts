import '../browser/polyfills.ts'
import { expose } from 'comlink'
import { answer } from './read-jobs.ts'

const reader = { answer, greet(): void {} }

export type Reader = typeof reader

expose(reader)
