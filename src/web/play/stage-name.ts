import type { Stage } from '../../game/modes/stage.ts'
import { common } from '../i18n/common.ts'
import type { Phrase } from '../i18n/phrase.ts'
import { titles } from '../i18n/titles.ts'
import { t } from '../i18n/translate.ts'

/** The mode, then what tells this board from its others. */
export function stageParts(stage: Stage): readonly [mode: Phrase, ...details: Phrase[]] {
  return [titles.classic, common.difficulties[stage.difficulty], common.levelN(stage.level)]
}

export function stageName(stage: Stage): string {
  return stageParts(stage).map(t).join(' · ')
}

export function stageDetails(stage: Stage): string {
  return stageParts(stage).slice(1).map(t).join(' · ')
}
