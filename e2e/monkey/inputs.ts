import { readFileSync } from 'node:fs'
import type { ModeId } from '../../src/modes/modes.ts'

export const CHALLENGE = readFileSync(
  new URL('../../src/formats/fixtures/replay-v1.txt', import.meta.url),
  'utf8',
)

/** The screen from which each mode is started. */
export const ENTRANCES: Readonly<Record<ModeId, string>> = {
  classic: 'classic',
  arcade: 'arcade',
  journey: 'journey',
  daily: 'daily',
  endgame: 'endgame',
  relax: 'relax',
  free: 'free',
  words: 'words',
  versus: 'versus',
  challenge: 'open',
}

export const ROUTES = [
  ...Object.values(ENTRANCES),
  ...Object.keys(ENTRANCES).map((mode) => `play/${mode}`),
  ...['', 'album', 'album/seals', 'heroes', 'statistics', 'help', 'settings', 'about', 'list', 'handout'],
  ...['nowhere', 'play', 'play/constructor', 'list/none', 'daily/2026-02-31', 'journey/999', 'open/%E0%A4'],
  ...['level=40&seed=abc', 'level=501', 'level=0'].map((query) => `relax?${query}`),
  ...['match', 'versus?players=2&seed=abc', 'versus?rival=12&seed=abc', 'versus?rival=0'],
  ...['6x4&slide=inward', '2x1', '30x30&slide=shear-y', '3x3', '4x4&kinds=0'].map(
    (query) => `free?size=${query}`,
  ),
]

export const KEYS = [
  ...['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Home', 'End', 'PageUp', 'PageDown'],
  ...['Enter', 'Enter', 'Space', 'Space', 'Tab', 'Tab', 'Shift+Tab', 'Escape', 'Escape', 'Backspace'],
  ...'fhjkmnprsuyz+-?',
]

export const TEXTS = [
  CHALLENGE,
  'A B B A\nC # . C',
  'A B\nB A',
  'A B\nA',
  '山 - mountain\n水 - water\n火 - fire\n木 - tree\n<script> - =1+1',
  CHALLENGE.slice(0, 60),
  '李清照 😀',
  '-1',
]

export const WINDOWS = [
  { width: 1366, height: 768 },
  { width: 1024, height: 600 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 360, height: 640 },
  { width: 240, height: 200 },
]
