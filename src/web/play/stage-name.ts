import { ARCADE_BOARDS } from '../../game/modes/arcade.ts'
import { BOARDS_PER_TERM, termOf } from '../../game/modes/set-boards.ts'
import type { Stage } from '../../game/modes/stage.ts'
import { common } from '../i18n/common.ts'
import { type Phrase, verbatim } from '../i18n/phrase.ts'
import { titles } from '../i18n/titles.ts'
import { formatDate, t } from '../i18n/translate.ts'
import { noonOf } from '../today.ts'

export function sizeName({ cols, rows }: { readonly cols: number; readonly rows: number }): Phrase {
  return verbatim(`${cols}×${rows}`)
}

/** The mode, then what tells this board from its others. */
export function stageParts(stage: Stage): readonly [mode: Phrase, ...details: Phrase[]] {
  switch (stage.mode) {
    case 'classic':
      return [titles.classic, common.difficulties[stage.difficulty], common.levelN(stage.level)]
    case 'arcade':
      return [titles.arcade, sizeName(ARCADE_BOARDS[stage.size]), common.levelN(stage.level)]
    case 'journey':
      return [
        titles.journey,
        titles.terms[termOf(stage.level) as keyof typeof titles.terms],
        verbatim(`${((stage.level - 1) % BOARDS_PER_TERM) + 1}/${BOARDS_PER_TERM}`),
      ]
    case 'daily':
      return [titles.daily, verbatim(formatDate(noonOf(stage.date)))]
    case 'endgame':
      return [titles.endgame, common.puzzleN(stage.level)]
    case 'challenge':
      return [titles.challenge, stage.rival ? verbatim(stage.rival) : common.anonymous]
    case 'words':
      return [titles.words, verbatim(stage.listName)]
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

/** The details cut down to what a phone's status line has room for. */
export function stageBrief(stage: Stage): string {
  if (stage.mode === 'arcade') return t(common.levelN(stage.level))
  if (stage.mode === 'daily') return formatDate(noonOf(stage.date), { month: 'short', day: 'numeric' })
  return stageDetails(stage)
}
