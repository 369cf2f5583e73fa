import './endgame.css'
import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import type { Phrase, Phrasebook } from '../../../formats/phrase.ts'
import { lineOf } from '../../../game/game.ts'
import { pairPlayed } from '../../../game/line.ts'
import type { Position } from '../../../game/state.ts'
import { type EndgameStage, endgame, endgameKey } from '../../../modes/endgame/endgame.ts'
import { GRADE_BOUNDS, GRADE_NAMES, PUZZLES_PER_GRADE } from '../../../modes/endgame/puzzle.ts'
import { endgameStage, PUZZLES } from '../../../modes/endgame/puzzles.ts'
import type { Pair } from '../../../rules/board.ts'
import { linkPath } from '../../../rules/link.ts'
import { placeName } from '../../board/layout.ts'
import { Picture } from '../../board/Picture.tsx'
import type { TileFace } from '../../board/tiles.ts'
import { t } from '../../i18n/translate.ts'
import { StartStage, UNDER_WAY } from '../../play/buttons.tsx'
import { useGames, useStore } from '../../play/games.ts'
import type { PartProps } from '../../play/mode-view.ts'
import { NextButton } from '../../play/results.tsx'
import { useTable } from '../../play/table.ts'
import { examine, type Findings } from '../../session/hindsight.ts'
import { DoorPage } from '../../ui/DoorPage.tsx'
import { Choice } from '../../ui/fields.tsx'
import { useTabs } from '../tabs.ts'
import { lettering, puzzleName } from './names.ts'

const text = {
  about: [
    'Few tiles and no clock. Each can be won, but beware the tempting pair.',
    '题题有解，不限时间，顺手的一对往往是陷阱。',
    '題題有解，不限時間，順手的一對往往是陷阱。',
  ],
  solve: (level: number): Phrase => [`Solve puzzle ${level}`, `解第 ${level} 题`, `解第 ${level} 題`],
  noHintSpent: ['No hint was spent.', '这次不算用提示。', '這次不算用提示。'],
  next: ['Next puzzle', '下一题', '下一題'],
  grade: ['Grade', '段位', '段位'],
  odds: (percent: number): Phrase => [
    `Of a hundred tries at random, about ${percent} would get through.`,
    `随手乱连一百回，大约只有 ${percent} 回走得通。`,
    `隨手亂連一百回，大約只有 ${percent} 回走得通。`,
  ],
  solved: ['Solved', '已解开', '已解開'],
  solvedWithHints: ['Solved with hints', '靠提示解开', '靠提示解開'],
  seal: {
    earned: ['Solved without a hint: the red seal is yours.', '未用提示，盖上红印。', '未用提示，蓋上紅印。'],
    kept: [
      'You have this puzzle’s red seal already.',
      '这一题的红印你已经有了。',
      '這一題的紅印你已經有了。',
    ],
    missed: [
      'No red seal: you have had a hint on this puzzle.',
      '这一题用过提示，不盖红印。',
      '這一題用過提示，不蓋紅印。',
    ],
  },
  losingMove: (move: number): Phrase => [
    `Move ${move} lost the game:`,
    `败在第 ${move} 步：`,
    `敗在第 ${move} 步：`,
  ],
  stillWinnable: [
    'It could still be won when you stopped.',
    '停手的时候，其实仍然有解。',
    '停手的時候，其實仍然有解。',
  ],
} satisfies Phrasebook

const LEVELS = PUZZLES.map((_, index) => index + 1)

function gradeOf(level: number): number {
  return Math.floor((level - 1) / PUZZLES_PER_GRADE)
}

function PuzzleButton({ level }: { readonly level: number }): JSX.Element {
  const games = useGames()
  const { records } = games.store
  const clear = records.value.clears[endgameKey(level)]
  const status = clear && (clear.stars > 0 ? 'solved' : 'solvedWithHints')
  const isUnderWay = games.underWay(endgame, String(level)) !== undefined
  const notes = [puzzleName(level), status && text[status], isUnderWay && UNDER_WAY]
  return (
    <button
      type="button"
      data-puzzle={level}
      data-status={status}
      data-under-way={isUnderWay || undefined}
      aria-label={notes.flatMap((note) => (note ? t(note) : [])).join(', ')}
      onClick={() => games.start(endgameStage(level))}
    >
      {level}
    </button>
  )
}

function GradeProgress({ solved }: { readonly solved: number }): JSX.Element {
  return (
    <span class="grade-progress" style={{ '--solved': solved / PUZZLES_PER_GRADE }}>
      <span class="unseen">
        {solved} / {PUZZLES_PER_GRADE}
      </span>
    </span>
  )
}

export function EndgamesPage(): JSX.Element {
  const games = useGames()
  const { records } = games.store
  const isSolved = (level: number): boolean => endgameKey(level) in records.value.clears
  const grade = useSignal(
    gradeOf(games.unfinished(endgame)[0]?.stage.level ?? LEVELS.find((level) => !isSolved(level)) ?? 1),
  )
  const levelsOf = (wanted: number): number[] => LEVELS.filter((level) => gradeOf(level) === wanted)
  const levels = levelsOf(grade.value)
  const next = levels.find((level) => !isSolved(level)) ?? levels[0]!
  const tabs = useTabs(endgame.id)
  return (
    <DoorPage title={lettering.title} tabs={tabs} about={text.about} silk="tea">
      <Choice
        bare
        label={text.grade}
        options={[...GRADE_BOUNDS.keys()]}
        value={grade.value}
        show={(option) => (
          <>
            {t(GRADE_NAMES[option]!)}
            <GradeProgress solved={levelsOf(option).filter(isSolved).length} />
          </>
        )}
        onChange={(option) => {
          grade.value = option
        }}
      />
      <StartStage stage={endgameStage(next)} label={text.solve(next)} />
      <div class="puzzles">
        {levels.map((level) => (
          <PuzzleButton key={level} level={level} />
        ))}
      </div>
    </DoorPage>
  )
}

export function EndgameOutcome({ run, stage: { level } }: PartProps<EndgameStage>): JSX.Element {
  const puzzle = PUZZLES[level - 1]
  const clear = useStore().records.value.clears[endgameKey(level)]
  const seal = !clear?.stars ? 'missed' : clear.id === run.id ? 'earned' : 'kept'
  return (
    <>
      {puzzle && <p class="endgame-odds">{t(text.odds(Math.round(puzzle.chance * 100)))}</p>}
      <p class="endgame-seal" data-seal={seal}>
        {t(text.seal[seal])}
      </p>
      <NextButton
        run={run}
        nextLabel={text.next}
        next={level < PUZZLES.length ? () => endgameStage(level + 1) : null}
      />
    </>
  )
}

/** The board as it lies on screen, with one move marked. */
function MovePicture({
  position: { board, tiles },
  pair,
}: {
  readonly position: Position
  readonly pair: Pair
}): JSX.Element {
  const table = useTable()
  const turned = table.board.turned.value
  const face = (place: number): TileFace => table.faces.value(board.cells[place]!, tiles[place]!)
  const label = `${face(pair[0]).name}: ${pair.map((place) => t(placeName(board, place, turned))).join('; ')}`
  return (
    <div class="move-picture" style={{ '--cols': turned ? board.rows : board.cols }}>
      <Picture
        class="move"
        {...{ board, turned, pair, label }}
        imageAt={(place) => face(place).src}
        path={linkPath(board, ...pair)!}
      />
    </div>
  )
}

/** Shows the losing move but not the winning one, which is left for another try or for Review. */
export function EndgameDefeat({ run }: PartProps<EndgameStage>): JSX.Element {
  const { solver } = useGames()
  const { state } = run.game
  const line = lineOf(state)
  const findings = useSignal<Findings | null>(null)
  useLayoutEffect(() => {
    void examine(solver, line, state.rules.slide, () => true).then((found) => {
      findings.value = found
    })
  }, [state.position])

  const step = findings.value?.turns.find((turn) => turn.proved)?.step
  return (
    <div class="stack" role="status">
      {step !== undefined && <p class="losing-move">{t(text.losingMove(step + 1))}</p>}
      {step !== undefined && <MovePicture position={line[step]!} pair={pairPlayed(line, step)!} />}
      {findings.value?.turns.length === 0 && findings.value.otherwise === 'flawless' && (
        <p>{t(text.stillWinnable)}</p>
      )}
    </div>
  )
}

/** An Endgame has no undo, so the one way out of a lost position is a fresh try. */
export function EndgameLost({ run, stage }: PartProps<EndgameStage>): JSX.Element {
  return (
    <>
      <p>{t(text.noHintSpent)}</p>
      <EndgameDefeat run={run} stage={stage} />
      <NextButton run={run} />
    </>
  )
}

const HELP: Phrase = [
  'Few tiles, no time limit and no reshuffle. The tempting pair often loses, so think first. If you go wrong, you are shown where.',
  '牌不多，不限时，不能洗牌，顺手一连往往就输了。想好再下手，走错了会告诉你错在哪一步。',
  '牌不多，不限時，不能洗牌，順手一連往往就輸了。想好再下手，走錯了會告訴你錯在哪一步。',
]

export function Help(): JSX.Element {
  return <p>{t(HELP)}</p>
}
