import { describe, expect, test } from 'vitest'
import type { Entry } from '../../game/word-list.ts'
import { MODES } from '../../modes/modes.ts'
import { openText } from '../open.ts'
import { isPinyinColumn, markTones, withToneMarks } from './pinyin.ts'
import { READINGS } from './pinyin-data.ts'
import { pinyinOf, soundsOf } from './pinyin-dictionary.ts'
import { withoutTone } from './pinyin-lookup.ts'
import { readWithPinyin } from './pinyin-reading.ts'
import { chineseWordsOf, findChineseWords } from './pinyin-words.ts'
import { readEntries } from './reading.ts'
import { readWordFile, readWordText } from './source.ts'
import { sheetXml, workbook } from './testing/lists.ts'

const pairs = (text: string) => text.split(/,\s*/).map((pair) => pair.split('=') as unknown as Entry)

describe('tone numbers', () => {
  test.each(
    pairs(`tian1=tiān, nv3=nǚ, nu:3=nǚ, lve4=lüè, lue4=lüè, xv3=xǔ, liu2=liú, gui4=guì, gou3=gǒu, ma1 ma5=mā ma,
      Bei3jing1=Běijīng, xi1an1=xī'ān, Ou1zhou1=Ōuzhōu, na3r=nǎr, nar3=nǎr, ni3 hao3!=nǐ hǎo!, 猫 (mao1)=猫 (māo)`),
  )('%s is %s', (typed, marked) => expect(withToneMarks(typed)).toBe(marked))

  test('every syllable of the dictionary gets its mark back', () => {
    const syllables = [...new Set(READINGS.match(/\p{L}+/gu))]
    const numbered = (each: string) =>
      withoutTone(each) +
      ([...'\u0304\u0301\u030c\u0300'].findIndex((mark) => each.normalize('NFD').includes(mark)) + 1)
    expect(syllables.length).toBeGreaterThan(1200)
    expect(syllables.filter((each) => withToneMarks(numbered(each)) !== each)).toEqual([])
  })

  test.each(['mp3', 'B2', 'H2O', 'A4', 'O2', 'tian12', 'ma7', 'lesson 1'])(
    '%s stays, even among pinyin',
    (text) => {
      expect(markTones([...pairs('天=tian1, 地=di4'), ['某', text]])).toEqual([
        ...pairs('天=tiān, 地=dì'),
        ['某', text],
      ])
    },
  )

  test.each(['音乐=mp3, 水=H2O, 钠=Na2', '男=man, 平底锅=pan2, 猫=cat, 长=long', 'ma1=mā, ma2=má'])(
    '%s is left alone',
    (text) => expect(markTones(pairs(text))).toEqual(pairs(text)),
  )

  test('they become marks as a list is read, on either side', async () => {
    expect(readEntries(await readWordText('tian1,sky\nnv3,woman')).entries).toEqual(
      pairs('tiān=sky, nǚ=woman'),
    )
  })

  test('a column without tones is pinyin only if it fits its characters', () => {
    expect(isPinyinColumn(pairs('天=tian, 地=di, 人=ren, 大家=da jia'), 1)).toBe(true)
    expect(isPinyinColumn(pairs('男人=man, 能够=can, 长的=long, 歌曲=song'), 1)).toBe(false)
  })
})

describe('readings', () => {
  test.each(
    pairs(`银行=yín háng, 銀行=yín háng, 行走=xíng zǒu, 长大=zhǎng dà, 長大=zhǎng dà, 長江=cháng jiāng, 船长=chuán zhǎng,
      音樂=yīn yuè, 乾淨=gān jìng, 乾坤=qián kūn, 看著=kàn zhe, 著名=zhù míng, 顯著=xiǎn zhù, 汽車=qì chē, 頭髮=tóu fa,
      人行道=rén xíng dào, 朋友=péng you, 妈妈=mā ma, 桌子=zhuō zi, 莲子=lián zǐ, 一个=yí gè, 一本书=yì běn shū,
      第一=dì yī, 不是=bú shì, 你好=nǐ hǎo, 哪儿=nǎr, 女儿=nǚ ér, 了=le, T恤=T xù`),
  )('%s is %s', (word, pinyin) => expect(pinyinOf(word)).toBe(pinyin))

  test('a character offers the readings that are in use', () => {
    expect(['长', '長', '女'].map((each) => soundsOf(each)[0]!.choices)).toEqual([
      ['cháng', 'zhǎng'],
      ['cháng', 'zhǎng'],
      ['nǚ'],
    ])
  })

  test('a chosen reading is used, and an unknown character is reported', () => {
    const reading = readWithPinyin(findChineseWords('天 长 𠀀')!, 0, { chosen: new Map([['长', ['zhǎng']]]) })
    expect(reading.entries).toEqual(pairs('天=tiān, 长=zhǎng'))
    expect(reading.open.map(({ word }) => word)).toEqual(['长'])
    expect(reading.skipped).toEqual([{ line: 1, text: '𠀀', reason: 'one-side' }])
  })
})

describe('Chinese words alone', () => {
  async function opened(text: string) {
    const result = await openText(MODES, text)
    const found = result.type === 'words' && chineseWordsOf(result.source.sheets[0])
    return found ? readWithPinyin(found, 0) : null
  }
  const fronts = async (text: string) => (await opened(text))?.entries.map(([front]) => front).join(' ')

  test.each([
    ...[' ', '\n', '\r\n\r\n', '\t', ',', '，', '、', '；', '/', ' | ', '　', '-', '。', ''].map((sign) =>
      [...'天地人你我他'].join(sign),
    ),
    '天 地 人\n你 我 他',
    '天 地\n人 你\n我 他',
    '1. 天\n2. 地\n3. 人\n4、你\n(5) 我\n⑥他',
    '1.天 2.地 3.人 4.你 5.我 6.他',
    '一、天、地、人\n二、你、我、他',
    '序号,生字\n1,天\n2,地\n3,人\n4,你\n5,我\n6,他',
    '一年级上册生字表\n第一课 天地人\n第二课 你我他',
    '第1课 秋天\n生字：天 地 人\n**Unit 2**\n你 我 他 天',
  ])('%j', async (text) => expect(await fronts(text)).toBe('天 地 人 你 我 他'))

  test.each(['银行', '银行 图书馆 自行车', '一 二 三'])('%s keeps its words', async (text) => {
    expect(await fronts(text.replaceAll(' ', '、'))).toBe(text)
  })

  test('a line may hold more than a row has columns', async () => {
    const many = Array.from({ length: 1500 }, (_, at) => String.fromCharCode(0x5000 + at))
    expect((await opened(many.join('\t')))!.entries.length).toBeGreaterThan(1450)
  })

  test('headings become lessons', async () => {
    expect((await opened('第一课 秋天\n天 地\n第二课：人 你'))!.lessons).toEqual([
      { name: '第一课 秋天', from: 0 },
      { name: '第二课', from: 2 },
    ])
  })

  test('a workbook of one column', async () => {
    const { sheets } = await readWordFile(workbook({ 一: sheetXml([['词语'], ['银行'], ['长大']]) }))
    expect(readWithPinyin(chineseWordsOf(sheets[0])!, 0).entries).toEqual(
      pairs('银行=yín háng, 长大=zhǎng dà'),
    )
  })

  test('two to a line may be pairs', () => {
    const texts = ['大 小\n多 少', '1 一\n2 二', '1 天\n2 地', '天 地 人\n你 我 他']
    expect(texts.map((text) => findChineseWords(text)!.mayBePairs)).toEqual([true, true, false, false])
  })

  test.each(['山,mountain\n水,water', '天 tiān\n地 dì', '山 やま\n川 かわ', '天 地\n地 天'])(
    '%j gets no offer',
    async (text) => expect(await opened(text)).toBeNull(),
  )
})
