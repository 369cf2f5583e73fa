import './endgames.css'
import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { endgameStage, PUZZLES } from '../../../content/endgames/endgames.ts'
import { GRADE_BOUNDS, PUZZLES_PER_GRADE } from '../../../content/endgames/puzzle.ts'
import { endgameKey } from '../../../game/modes/set-boards.ts'
import { common } from '../../i18n/common.ts'
import { titles } from '../../i18n/titles.ts'
import { t } from '../../i18n/translate.ts'
import { start } from '../../play/runs.ts'
import { records } from '../../storage/records.ts'
import { Choice } from '../../ui/Choice.tsx'
import { Page } from '../../ui/Page.tsx'
import { StartButtons } from '../StartButtons.tsx'
import { GRADE_NAMES, text } from './text.ts'

const LEVELS = PUZZLES.map((_, index) => index + 1)

function gradeOf(level: number): number {
  return Math.floor((level - 1) / PUZZLES_PER_GRADE)
}

function PuzzleButton({ level }: { readonly level: number }): JSX.Element {
  const clear = records.value.clears[endgameKey(level)]
  const status = clear && (clear.stars > 0 ? 'solved' : 'solvedWithHints')
  return (
    <button
      type="button"
      data-puzzle={level}
      data-status={status}
      aria-label={t(common.puzzleN(level)) + (status ? `, ${t(text[status])}` : '')}
      onClick={() => start(endgameStage(level))}
    >
      {level}
    </button>
  )
}

export function EndgamesPage(): JSX.Element {
  const isSolved = (level: number): boolean => endgameKey(level) in records.value.clears
  const grade = useSignal(gradeOf(LEVELS.find((level) => !isSolved(level)) ?? 1))
  const levelsOf = (wanted: number): number[] => LEVELS.filter((level) => gradeOf(level) === wanted)
  const levels = levelsOf(grade.value)
  return (
    <Page title={titles.endgame}>
      <p class="centred">{t(text.about)}</p>
      <div class="grades">
        <Choice
          bare
          label={text.grade}
          options={[...GRADE_BOUNDS.keys()]}
          value={grade.value}
          show={(option) => (
            <>
              {t(GRADE_NAMES[option]!)}
              <small>
                {levelsOf(option).filter(isSolved).length} / {PUZZLES_PER_GRADE}
              </small>
            </>
          )}
          onChange={(option) => {
            grade.value = option
          }}
        />
      </div>
      <div class="puzzles">
        {levels.map((level) => (
          <PuzzleButton key={level} level={level} />
        ))}
      </div>
      <p class="note centred">{t(text.gradeOdds(Math.round(GRADE_BOUNDS[grade.value]! * 100)))}</p>
      <StartButtons stage={endgameStage(levels.find((level) => !isSolved(level)) ?? levels[0]!)} />
    </Page>
  )
}
