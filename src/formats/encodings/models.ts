import { JAPANESE, KOREAN, SIMPLIFIED, TRADITIONAL } from './characters.ts'

/*
 * What text in each legacy encoding is like. Every cost is in bits of surprise, so that the costs of two
 * decodings of the same bytes can be compared.
 */

/** A character that hardly any list holds. */
export const RARE = 22

/** Ranges of two-byte codes, each with the cost of a character in it. The first that fits counts. */
type Tiers = readonly (readonly [first: number, last: number, cost: number])[]

export interface WideModel {
  readonly everyday: string
  /** The national standards put their common characters first. */
  readonly tiers: Tiers
  /** Second bytes below this belong to later extensions. */
  readonly lowestSecond: number
}

export interface Language {
  /** In lower case. A script of its own has them from the commonest to the rarest. */
  readonly letters: string
  readonly cost?: number
}

export interface NarrowModel {
  readonly languages: readonly Language[]
  /** Latin letters mix with ASCII; those of other scripts do not. */
  readonly isLatin: boolean
  /** Spellings that its languages avoid. */
  readonly odd?: RegExp
}

/** `prior` is how surprising the encoding itself is among this game's players. */
export type Model = (WideModel | NarrowModel) & { readonly prior: number }

const latin = (...alphabets: string[]): Language[] => alphabets.map((letters) => ({ letters }))

const WESTERN: NarrowModel = {
  isLatin: true,
  languages: [
    ...latin('éèàêçôîâûùëïœ', 'äöüßé', 'áéíóúñü', 'ãçáéíóúõêâôà', 'àèéìòù', 'åäöé', 'æøåé', 'éëïèöü'),
    { letters: 'àèéíòóúçïü', cost: 2 },
    { letters: 'äöõüšž', cost: 4 },
    { letters: 'áéíóúýþðæö', cost: 12 },
  ],
  odd: /[àèìòùê][aeiouyáí]|[ìù]\p{L}|[^aeiouéï\P{L}]ë|ç[eií]|õ(?!e)|ã(?![oesm]|\P{L}|$)|(?:^|\P{L})[èìòß]\p{L}|[êø](?!\p{L})|[^aeiouáéíóú\P{L}]ñ/gu,
}

const CENTRAL: NarrowModel = {
  isLatin: true,
  languages: latin('ąćęłńóśźż', 'áčďéěíňóřšťúůýž', 'áäčďéíľĺňóôšťúýž', 'áéíóöőúüű', 'čćđšž', 'ăâîşţ'),
}

const CYRILLIC: NarrowModel = {
  isLatin: false,
  languages: [
    { letters: 'оаеинтрслквмдпуяьыбгзчйжшхцющфёэъ' },
    { letters: 'оаниірвтекслудмпяьзбгчйжхцшюїєщфґ', cost: 2 },
    { letters: 'аоеинтрсвлкдпмзъяугбчцжјшхфщйюћљњђџ', cost: 3 },
  ],
  odd: /[бвгджзклмнпрстфхцчшщ]{4}|[аеиоуыэюя]{3}|(?:^|[^\p{L}]|[аеиоуыэюя])[ьыъ]|[бвгджзклмнпрстфхцчшщ]й|(?:^|\P{L})[бвгджзклмнпрстфхцчшщ]{2,}(?!\p{L})/giu,
}

function script(letters: string, odd: RegExp): NarrowModel {
  return { isLatin: false, languages: [{ letters }], odd }
}

export const MODELS = {
  gb18030: {
    prior: 0,
    everyday: SIMPLIFIED + TRADITIONAL,
    lowestSecond: 0xa1,
    tiers: [
      [0xb0a1, 0xd7f9, 14],
      [0xd8a1, 0xf7fe, 18],
      [0xa8a1, 0xa8c0, 7],
      [0xa1a1, 0xa3fe, 14],
      [0xa4a1, 0xa5f6, 11],
      [0xa6a1, 0xa7f1, 14],
    ],
  },
  big5: {
    prior: 1,
    everyday: TRADITIONAL,
    lowestSecond: 0x40,
    tiers: [
      [0xa440, 0xc67e, 14.5],
      [0xa374, 0xa3bf, 9],
      [0xa140, 0xa373, 15],
      [0xc940, 0xf9d5, 20],
    ],
  },
  'windows-1252': { prior: 0, ...WESTERN },
  shift_jis: {
    prior: 5,
    everyday: JAPANESE,
    lowestSecond: 0x40,
    tiers: [
      [0x829f, 0x8396, 7.5],
      [0x889f, 0x9872, 13.5],
      [0x8140, 0x829a, 14],
      [0x989f, 0xeaa4, 20],
    ],
  },
  'euc-kr': {
    prior: 6,
    everyday: KOREAN,
    lowestSecond: 0xa1,
    tiers: [
      [0xb0a1, 0xc8fe, 15],
      [0xa1a1, 0xa3fe, 14],
      [0xa4a1, 0xa4d3, 15],
      [0xcaa1, 0xfdfe, 19],
    ],
  },
  'euc-jp': {
    prior: 9,
    everyday: JAPANESE,
    lowestSecond: 0xa1,
    tiers: [
      [0xa4a1, 0xa5f6, 7.5],
      [0xb0a1, 0xcfd3, 13.5],
      [0xa1a1, 0xa3fe, 14],
      [0xd0a1, 0xf4a6, 20],
    ],
  },
  'windows-1251': { prior: 6, ...CYRILLIC },
  'koi8-r': { prior: 13, ...CYRILLIC },
  ibm866: { prior: 14, ...CYRILLIC },
  'windows-1250': { prior: 8, ...CENTRAL },
  'iso-8859-2': { prior: 11, ...CENTRAL },
  'windows-1253': {
    prior: 10,
    ...script(
      'αοιετνρσκλμπςυηάίόέγδήωχύθφβώξζψϊϋΐΰ',
      /ς\p{L}|σ(?!\p{L})|[άέήίόύώ]\p{L}*[άέήίόύώ]|(?:^|\P{L})[α-ω]{4,}(?!\p{L})/gu,
    ),
  },
  'windows-1254': { prior: 8, isLatin: true, languages: latin('çğıöşüâİ') },
  'windows-1255': { prior: 11, ...script('יוהלמארתבשנעםדחקפכסןגטצזךףץ', /[ךםןףץ]\p{L}|[כמנצ](?!\p{L})/gu) },
  'windows-1256': {
    prior: 10,
    ...script('اليمونرتبةعدسفهكقأحجشطصىخإضزثذغءئظآؤپچگکژ', /[ةى]\p{L}|(?:^|\P{L})[ةىءئؤ]/gu),
  },
  'windows-1257': { prior: 11, isLatin: true, languages: latin('ąčęėįšųūž', 'āčēģīķļņšūž') },
  'windows-1258': {
    prior: 16,
    isLatin: true,
    languages: latin('àáâăèéêìíòóôơùúưýđ\u0300\u0301\u0303\u0309\u0323'),
  },
  'windows-874': {
    prior: 11,
    ...script(
      'านรอก่เง้มัยวลีดิทสตบะปคหแพขจืุูไชโใำ็์ึถผศซษณภธฟญฉฝฐฮๆ๊๋ฤฬฏฎฒฑฆฌ',
      /(?:^|[^ก-ฮ])[\u0e31\u0e34-\u0e3a]|[เ-ไ](?![ก-ฮ])|[ก-ฮ]{5}|(?:^|[^ก-๎])[ะาำ]/gu,
    ),
  },
  macintosh: { prior: 9, ...WESTERN },
} as const satisfies Record<string, Model>

export type LegacyEncoding = keyof typeof MODELS
