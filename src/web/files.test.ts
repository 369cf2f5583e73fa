import { expect, test } from 'vitest'
import { isInAppBrowser } from './browser/files.ts'

test.each([
  ['MicroMessenger/8.0.40.2420(0x28002837) WeChat/arm64', true],
  ['MQQBrowser/6.2 TBS/046141 V1_AND_SQ_8.9.68 QQ/8.9.68.11565', true],
  ['AliApp(DingTalk/7.0.40)', true],
  ['Weibo (iPhone12,1__weibo__13.6.1__iphone__os16.5)', true],
  ['Line/13.10.0', true],
  ['MQQBrowser/14.1 Mobile', false],
  ['Core/1.94.202.400 QQBrowser/11.9.5355.400', false],
  ['QIHU 360SE', false],
])('a browser that signs itself %s is inside an app: %s', (name, expected) => {
  expect(isInAppBrowser(`Mozilla/5.0 (Linux; Android 10) Chrome/107.0 Safari/537.36 ${name}`)).toBe(expected)
})
