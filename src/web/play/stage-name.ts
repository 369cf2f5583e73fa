import type { Stage } from '../../game/modes/stage.ts'
import { common } from '../i18n/common.ts'
import type { Phrase } from '../i18n/phrase.ts'
import { titles } from '../i18n/titles.ts'
import { t } from '../i18n/translate.ts'

export function sizeName({ cols, rows }: { readonly cols: number; readonly rows: number }): Phrase {
  const name = `${cols}×${rows}`
  return [name, name, name]
}

/** The mode, then what tells this board from its others. */
export function stageParts(stage: Stage): readonly [mode: Phrase, ...details: Phrase[]] {
  switch (stage.mode) {
    case 'classic':
      return [titles.classic, common.difficulties[stage.difficulty], common.levelN(stage.level)]
    case 'free':
      return [titles.free, sizeName('board' in stage ? stage.board : stage)]
  }
}

export function stageName(stage: Stage): string {
  return stageParts(stage).map(t).join(' · ')
}

export function stageDetails(stage: Stage): string {
  return stageParts(stage).slice(1).map(t).join(' · ')
}
