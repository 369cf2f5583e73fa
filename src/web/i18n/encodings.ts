import type { Encoding } from '../../formats/decode-text.ts'

/** As other programs' menus name them, in every language. */
export const ENCODING_NAMES: Readonly<Record<Encoding, string>> = {
  'utf-8': 'UTF-8',
  'utf-16le': 'UTF-16 LE',
  'utf-16be': 'UTF-16 BE',
  gb18030: 'GBK / GB18030',
  big5: 'Big5',
  'windows-1252': 'Windows-1252',
  shift_jis: 'Shift JIS (日本語)',
  'euc-kr': 'EUC-KR (한국어)',
  'euc-jp': 'EUC-JP (日本語)',
  'windows-1251': 'Windows-1251 (Кириллица)',
  'koi8-r': 'KOI8-R (Кириллица)',
  ibm866: 'DOS 866 (Кириллица)',
  'windows-1250': 'Windows-1250 (Polski, Čeština)',
  'iso-8859-2': 'ISO-8859-2 (Polski, Čeština)',
  'windows-1253': 'Windows-1253 (Ελληνικά)',
  'windows-1254': 'Windows-1254 (Türkçe)',
  'windows-1255': 'Windows-1255 (עברית)',
  'windows-1256': 'Windows-1256 (العربية)',
  'windows-1257': 'Windows-1257 (Lietuvių, Latviešu)',
  'windows-1258': 'Windows-1258 (Tiếng Việt)',
  'windows-874': 'Windows-874 (ไทย)',
  macintosh: 'Mac Roman',
}
