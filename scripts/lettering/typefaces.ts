import type { Typeface } from './subset.ts'

/** Brush writing, in Simplified Chinese only. */
export const MA_SHAN_ZHENG: Typeface = {
  family: 'Ma Shan Zheng',
  source: '@fontsource/ma-shan-zheng/files/ma-shan-zheng-chinese-simplified-400-normal.woff',
}

export const WENKAI_BOLD: Typeface = {
  family: 'LXGW WenKai',
  // Despite its name, this file holds the Chinese glyphs too.
  source: '@fontsource/lxgw-wenkai/files/lxgw-wenkai-latin-700-normal.woff',
}
