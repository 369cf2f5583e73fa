import { expect, test } from 'vitest'
import { isMeantAsPicture, pictureKind, wordOfFile } from './photo-files.ts'

test.each([
  ['奶奶.JPG', '奶奶'],
  ['ice_cream.png', 'ice cream'],
  ['T-shirt (2).webp', 'T-shirt'],
  ['猫 - 副本.jpg', '猫'],
  ['cat copy 2.jpg.jpeg', 'cat'],
  ['01 apple.jpg', 'apple'],
  ['3.苹果.jpg', '苹果'],
  ['3. Oktober.jpg', '3. Oktober'],
  ['cafe\u0301.jpg', 'café'],
  ['photo.jpg', 'photo'],
  ['picnic.jpg', 'picnic'],
  ['Mr. Li', 'Mr. Li'],
  ['a\ufffcb.png', 'a b'],
])('%s is named after %s', (name, word) => expect(wordOfFile(name)).toBe(word))

test.each([
  'IMG_2041.HEIC',
  'IMG_E2041 (1).jpg',
  'DSC00012.JPG',
  'PXL_20240101_101010123.MP.jpg',
  'mmexport1700000000000.jpg',
  '微信图片_20240101101010.jpg',
  'Screenshot 2024-01-01 at 10.10.10.png',
  'WhatsApp Image 2024-01-01 at 10.10.10.jpeg',
  '9f86d081-884c-7d65-9a2f-eaa0c55ad015.jpg',
  'image.png',
  '图片1.png',
  '12.jpg',
])('%s names no word', (name) => expect(wordOfFile(name)).toBe(''))

test.each([
  ['\xff\xd8\xff\xe1', 'common'],
  ['\x89PNG\r\n', 'common'],
  ['RIFF\n\0\0\0WEBP', 'common'],
  ['\0\0\0\x1cftypmif1\0\0\0\0mif1avif', 'common'],
  ['\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'heic'],
  ['\0\0\0\x18ftypmp42', null],
  ['BMW - a car', null],
  ['<svg xmlns=', null],
  ['', null],
])('a file that begins %j is %s', (head, kind) => expect(pictureKind(Buffer.from(head, 'latin1'))).toBe(kind))

test('a picture is known by its ending where the system gives it no type', () => {
  expect(isMeantAsPicture({ name: 'IMG_1.HEIC', type: '' })).toBe(true)
  expect(isMeantAsPicture({ name: 'png.csv', type: '' })).toBe(false)
})
