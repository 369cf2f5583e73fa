/** Cuts the pinyin-pro dictionaries down to `pinyin-data.ts`. Run it after updating either package. */
import { writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pinyin, polyphonic } from 'pinyin-pro'
import { mayBePinyin } from '../src/formats/words/pinyin.ts'
import { ER_ENDING, LONGEST_ENTRY, lookUp, withoutTone } from '../src/formats/words/pinyin-lookup.ts'
import { ROOT } from './paths.ts'

const require = createRequire(import.meta.url)
const modern: Record<string, [reading: string]> = require('@pinyin-pro/data/modern.json')
const traditional: Record<string, string> = require('@pinyin-pro/data/traditional.json')

/** What the packages lack, or read otherwise than a school book would. */
const SCHOOL_WORDS = `东西 dōng xi,地方 dì fang,长高 zhǎng gāo,长出 zhǎng chū,长成 zhǎng chéng,长满 zhǎng mǎn,
长得 zhǎng de,倒水 dào shuǐ,倒茶 dào chá,数数 shǔ shù,数一数 shǔ yi shǔ,背着 bēi zhe,种花 zhòng huā,种菜 zhòng cài,
种瓜 zhòng guā,种豆 zhòng dòu,多少 duō shao,大夫 dài fu,不了 bù liǎo,出血 chū xuè,一年级 yī nián jí,两只 liǎng zhī,
两行 liǎng háng,还书 huán shū,还给 huán gěi,教课 jiāo kè,很长 hěn cháng,好好 hǎo hǎo,慢慢地 màn màn de,
轻轻地 qīng qīng de,悄悄地 qiāo qiāo de,高兴地 gāo xìng de,种姓 zhǒng xìng,播种 bō zhǒng,气氛 qì fēn,
这里 zhè lǐ,那里 nà lǐ,哪里 nǎ lǐ,学生 xué shēng,太阳 tài yáng,老虎 lǎo hǔ,老鼠 lǎo shǔ,熟悉 shú xī,
名字 míng zi,早上 zǎo shang,晚上 wǎn shang,跑得 pǎo de,走得 zǒu de,飞得 fēi de,写得 xiě de,说得 shuō de`
/** The reading that a character alone is first taught with, where the package begins with another. */
const SCHOOL_CHARACTERS = '了 le,乾 gān,卜 bo,教 jiāo,似 sì,切 qiē,更 gèng,觉 jué,还 hái,谁 shuí'
const MORE_SIMPLIFIED = `車车 乾干 著着 爲为 麽么 裏里 瞭了 妳你 牠它 祇只 衆众 綫线 鷄鸡 啓启 佈布 祕秘 剎刹 吶呐 喫吃
箇个 歎叹 檯台 曬晒 纔才 艷艳 癡痴 樑梁 餚肴 癟瘪 鎬镐 縹缥 摻掺 薺荠`
/** Each keeps only some readings of its Simplified form, which stands for several characters. */
const OWN_READINGS = '髮幹臟彆儘鬨矇癥籲剋捲蔔桿鉋隻乾著瞭祇噹鬥曆樸纖縴嚮闆醜併糰薦'

const [FIRST, LAST] = [0x4e00, 0x9fff]

function tableOf(text: string): [string, string[]][] {
  return text.split(',').map((entry) => {
    const [word, ...syllables] = entry.trim().split(' ')
    return [word!, syllables]
  })
}

/** Every word with its right syllables. Later sources overrule earlier ones. */
async function readWords(): Promise<Map<string, string[]>> {
  const all = new Map<string, string[]>()
  for (const length of [2, 3, 4, 5]) {
    const { default: words } = await import(`pinyin-pro/dist/esm/data/dict${length}.mjs`)
    for (const word of Object.keys(words)) all.set(word, pinyin(word, { type: 'array' }))
  }
  for (const [word, [reading]] of Object.entries(modern)) all.set(word, reading.split(' '))
  for (const [word, syllables] of tableOf(SCHOOL_WORDS)) all.set(word, syllables)
  for (const [word, syllables] of all) {
    const isSound =
      /^[一-鿿]{2,}$/.test(word) && syllables.length === word.length && syllables.every(mayBePinyin)
    if (!isSound || word.length > LONGEST_ENTRY) all.delete(word)
    else
      all.set(
        word,
        syllables.map((each, at) => (each === 'er' && word[at] === '儿' ? ER_ENDING : each)),
      )
  }
  return all
}

const all = await readWords()
const uses = new Map<string, number>()
for (const [word, syllables] of all) {
  for (const [at, syllable] of syllables.entries()) {
    for (const key of [word[at]!, word[at] + syllable]) uses.set(key, (uses.get(key) ?? 0) + 1)
  }
}
const simplified = new Map([
  // The package also maps a few characters that Simplified Chinese uses, such as the 骼 of 骨骼.
  ...Object.entries(traditional).filter(
    ([from, to]) => (uses.get(from) ?? 0) < 2 && (from + to).length === 2,
  ),
  ...MORE_SIMPLIFIED.split(/\s/).map(([from, to]) => [from!, to!] as const),
])
const taught = new Map(tableOf(SCHOOL_CHARACTERS))

/** Leaves out readings that no word of today has. */
function readingsOf(written: string): string[] {
  const character = OWN_READINGS.includes(written) ? written : (simplified.get(written) ?? written)
  const listed = polyphonic(character, { type: 'array' })[0]!.filter(mayBePinyin)
  const used = listed.filter((each) => uses.has(character + each) || each === withoutTone(each))
  const isCommon = uses.has(character) && used.some((each) => uses.has(character + each))
  return [...new Set([...(taught.get(character) ?? []), ...(isCommon ? used : listed)])]
}

const readings = Array.from({ length: LAST - FIRST + 1 }, (_, at) =>
  readingsOf(String.fromCharCode(FIRST + at)),
)
const words = new Map<string, string[]>()
const dictionary = {
  readingsOf: (character: string): string[] => readings[character.charCodeAt(0) - FIRST] ?? [],
  words,
  simplified,
}
// Shorter words first, since a longer one is needed only if they do not add up to it.
for (const [word, syllables] of [...all].sort(([a], [b]) => a.length - b.length || (a < b ? -1 : 1))) {
  if (lookUp(dictionary, word).join() !== syllables.join()) words.set(word, syllables)
}

/** Leaves out each syllable that is its character's usual one. */
function wordText([word, syllables]: [string, string[]]): string {
  return syllables
    .map((each, at) => word[at] + (each === dictionary.readingsOf(word[at]!)[0] ? '' : each))
    .join('')
}

function wrapped(items: readonly string[]): string {
  return `\`${items.map((item, at) => (at === 0 ? '' : at % 16 ? ' ' : '\n') + item).join('')}\``
}

writeFileSync(
  join(ROOT, 'src/formats/words/pinyin-data.ts'),
  `// Made by \`npm run cut-pinyin\` from pinyin-pro and @pinyin-pro/data. Do not edit.

export const FIRST_CHARACTER = 0x${FIRST.toString(16)}

/** Each character's readings, in the order of Unicode. */
export const READINGS: string = ${wrapped(readings.map((each) => each.join() || '-'))}

/** A syllable follows each character that does not have its usual one. */
export const WORDS: string = ${wrapped([...words].map(wordText))}

/** A Traditional character, then its Simplified form. */
export const SIMPLIFIED: string = ${wrapped([...simplified].map((pair) => pair.join('')).sort())}
`,
)
console.log(`Kept ${words.size} of ${all.size} words.`)
