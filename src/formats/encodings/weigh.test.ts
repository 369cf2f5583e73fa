import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { MODES } from '../../modes/modes.ts'
import { decodeText } from '../decode-text.ts'
import { glimpsesOf, openFile } from '../open.ts'

const hex = (digits: string): Buffer => Buffer.from(digits, 'hex')

test.each([
  ['cat,猫\ndog,狗\n', 'gb18030', '6361742cc3a80a646f672cb9b70a'],
  ['apple苹果\nbook书', 'gb18030', '6170706c65c6bbb9fb0a626f6f6bcae9'],
  ['一,one\n二,two\n三,three', 'gb18030', 'd2bb2c6f6e650ab6fe2c74776f0ac8fd2c7468726565'],
  ['giraffe,长颈鹿\nzebra,斑马', 'gb18030', '676972616666652cb3a4beb1c2b90a7a656272612cb0dfc2ed'],
  ['蘋果,apple\n老師,teacher', 'gb18030', 'cc4fb9fb2c6170706c650ac0cf8e9f2c74656163686572'],
  ['你好,nǐ hǎo\n谢谢,xiè xie', 'gb18030', 'c4e3bac32c6ea8ab2068a8a36f0ad0bbd0bb2c7869a8a820786965'],
  ['cat,貓\ndog,狗\n', 'big5', '6361742cbfdf0a646f672caaaf0a'],
  ['紅,red\n綠,green\n藍,blue', 'big5', 'acf52c7265640abaf12c677265656e0ac2c52c626c7565'],
  ['許,permit\n功,merit\n蓋,lid', 'big5', 'b35c2c7065726d69740aa55c2c6d657269740abb5c2c6c6964'],
  ['貓 狗\n狗 貓', 'big5', 'bfdf20aaaf0aaaaf20bfdf'],
  ['書,ㄕㄨ\n馬,ㄇㄚˇ', 'big5', 'aed12ca3a6a3b90ab0a82ca376a3aba3be'],
  ['giraffe,長頸鹿\nzebra,斑馬', 'big5', '676972616666652caaf8c056b3c00a7a656272612cb4b3b0a8'],
  ['été,summer', 'windows-1252', 'e974e92c73756d6d6572'],
  ['Tür,door\nÖl,oil\nFuß,foot', 'windows-1252', '54fc722c646f6f720ad66c2c6f696c0a4675df2c666f6f74'],
  ['niño,child\n¿qué?,what', 'windows-1252', '6e69f16f2c6368696c640abf7175e93f2c77686174'],
  ['maçã,apple\npão,bread', 'windows-1252', '6d61e7e32c6170706c650a70e36f2c6272656164'],
  [
    'città,city\nperché,why\npiù,more',
    'windows-1252',
    '63697474e02c636974790a7065726368e92c7768790a7069f92c6d6f7265',
  ],
  ['à,to\noù,where', 'windows-1252', 'e02c746f0a6ff92c7768657265'],
  ['øl,beer\nå,river', 'windows-1252', 'f86c2c626565720ae52c7269766572'],
  [
    'fenêtre,Fenster\nclé,Schlüssel\nlà,allí',
    'windows-1252',
    '66656eea7472652c46656e737465720a636ce92c5363686cfc7373656c0a6ce02c616c6ced',
  ],
  ['cat,ねこ\ndog,いぬ', 'shift_jis', '6361742c82cb82b10a646f672c82a282ca'],
  ['学校,school\n先生,teacher', 'shift_jis', '8a778d5a2c7363686f6f6c0a90e690b62c74656163686572'],
  [
    'eat,食べる\ndrink,飲む\nread,読む\nwrite,書く',
    'euc-jp',
    '6561742cbfa9a4d9a4eb0a6472696e6b2cb0fba4e00a726561642cc6c9a4e00a77726974652cbdf1a4af',
  ],
  [
    'apple,사과\nwater,물\nschool,학교\nfriend,친구',
    'euc-kr',
    '6170706c652cbbe7b0fa0a77617465722cb9b00a7363686f6f6c2cc7d0b1b30a667269656e642cc4a3b1b8',
  ],
  ['cat,кошка\ndog,собака', 'windows-1251', '6361742ceaeef8eae00a646f672cf1eee1e0eae0'],
  [
    'дом,house\nвода,water\nхлеб,bread',
    'windows-1251',
    'e4eeec2c686f7573650ae2eee4e02c77617465720af5ebe5e12c6272656164',
  ],
  [
    'cat,кошка\ndog,собака\nmilk,молоко',
    'koi8-r',
    '6361742ccbcfdbcbc10a646f672cd3cfc2c1cbc10a6d696c6b2ccdcfcccfcbcf',
  ],
  [
    'żółw,turtle\nksiążka,book\nłóżko,bed\nśnieg,snow',
    'windows-1250',
    'bff3b3772c747572746c650a6b7369b9bf6b612c626f6f6b0ab3f3bf6b6f2c6265640a9c6e6965672c736e6f77',
  ],
  [
    'řeka,river\nčaj,tea\nměsto,town\ndům,house',
    'windows-1250',
    'f8656b612c72697665720ae8616a2c7465610a6dec73746f2c746f776e0a64f96d2c686f757365',
  ],
  [
    'νερό,water\nσπίτι,house\nγάτα,cat',
    'windows-1253',
    'ede5f1fc2c77617465720af3f0dff4e92c686f7573650ae3dcf4e12c636174',
  ],
  [
    'ağaç,tree\nkuş,bird\nkapı,door\nışık,light',
    'windows-1254',
    '61f061e72c747265650a6b75fe2c626972640a6b6170fd2c646f6f720afdfefd6b2c6c69676874',
  ],
  [
    'שלום,peace\nמים,water\nבית,house\nילד,boy\nאור,light',
    'windows-1255',
    'f9ece5ed2c70656163650aeee9ed2c77617465720ae1e9fa2c686f7573650ae9ece32c626f790ae0e5f82c6c69676874',
  ],
  [
    'كتاب,book\nمدرسة,school\nماء,water',
    'windows-1256',
    'dfcac7c82c626f6f6b0ae3cfd1d3c92c7363686f6f6c0ae3c7c12c7761746572',
  ],
  ['แมว,cat\nน้ำ,water\nบ้าน,house', 'windows-874', 'e1c1c72c6361740ab9e9d32c77617465720abae9d2b92c686f757365'],
  [
    'élève,pupil\nécole,school\nfenêtre,window',
    'macintosh',
    '8e6c8f76652c707570696c0a8e636f6c652c7363686f6f6c0a66656e907472652c77696e646f77',
  ],
])('%j is %s, without a question', (text, encoding, digits) => {
  expect(decodeText(hex(digits))).toEqual({ text, encoding })
})

test.each([
  ['big5.csv', 'big5', '蘋果'],
  ['cp1252-eleve.csv', 'windows-1252', 'fenêtre'],
  ['legacy-encoding-garbled.csv', 'shift_jis', '借りる'],
])('%s is %s', (name, encoding, word) => {
  const bytes = readFileSync(new URL(`fixtures/${name}`, import.meta.url))
  expect(decodeText(bytes)).toEqual({ encoding, text: expect.stringContaining(word) })
})

test('the only telling words may come late in a long file', () => {
  const bytes = Buffer.concat([Buffer.from('cat,chat\n'.repeat(9000)), hex('c4abaa472ca6d1ae76')])
  expect(decodeText(bytes).encoding).toBe('big5')
})

test('a list without a break between its words is weighed on its start', () => {
  expect(decodeText(hex(`41${'ced2c3c7a3acd1a7d0a3a3ac'.repeat(500)}`)).encoding).toBe('gb18030')
})

test('an unsure file names the other encodings, and shows a line in each', async () => {
  const bytes = hex('6f6e652c756e0a77617465722cb9b00a')
  const { source } = await openFile(MODES, bytes)
  expect([source.encoding, ...source.otherEncodings]).toEqual(expect.arrayContaining(['gb18030', 'euc-kr']))
  expect(glimpsesOf(bytes)).toContainEqual({ encoding: 'euc-kr', line: 'water,물' })
  expect(glimpsesOf(Buffer.from('water,물'))).toEqual([])
})

test.each([
  ['猫,ねこ\n狗,いぬ', 'gb18030', 'c3a82ca4cda4b30ab9b72ca4a4a4cc'],
  ['ｺｰﾋｰ,coffee\n水,water', 'shift_jis', 'bab0cbb02c636f666665650a90852c7761746572'],
])('%j, which could be read in two ways, is offered as %s', (_, encoding, digits) => {
  const { encoding: best, otherEncodings } = decodeText(hex(digits))
  expect([best, ...otherEncodings]).toContain(encoding)
})
