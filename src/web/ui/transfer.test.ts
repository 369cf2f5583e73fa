import { expect, test } from 'vitest'
import { linkTo } from './transfer.tsx'

test.each([
  ['https://example.org/games/?from=chat#/play/free', 'https://example.org/games/#/open/CODE'],
  ['http://localhost.example.org:8080/', 'http://localhost.example.org:8080/#/open/CODE'],
  ['file:///C:/lianliankan.html', null],
  ['http://localhost:8080/', null],
  ['http://game.localhost/', null],
  ['http://127.0.0.1:8080/', null],
  ['http://[::1]/', null],
])('the game at %s links to %s', (address, link) => {
  expect(linkTo('open/CODE', address)).toBe(link)
})
