import { expect, test } from 'vitest'
import { pickLanguage } from './phrase.ts'

test.each([
  [['zh-CN', 'en'], 'zh-Hans'],
  [['zh'], 'zh-Hans'],
  [['zh-Hans-HK'], 'zh-Hans'],
  [['zh-TW'], 'zh-Hant'],
  [['zh-Hant-CN'], 'zh-Hant'],
  [['en-GB', 'zh-CN'], 'en'],
  [['fr', 'zh-HK'], 'zh-Hant'],
  [['fr'], 'en'],
])('a browser that prefers %j gets %s', (preferred, language) => {
  expect(pickLanguage(preferred)).toBe(language)
})
