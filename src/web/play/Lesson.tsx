import './lesson.css'
import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import type { Phrasebook } from '../../formats/phrase.ts'
import { newGame } from '../../game/game.ts'
import { relaxedRules } from '../../game/mode.ts'
import { POINT_A_PAIR, type Rules } from '../../game/state.ts'
import { listenToKeys, listenToPointers } from '../board/input.ts'
import { BoardMarks } from '../board/marks/BoardMarks.tsx'
import { MARK_TEXTS, type MarkText } from '../board/marks/text.ts'
import { together } from '../browser/listen.ts'
import { t } from '../i18n/translate.ts'
import { type Clock, type Saver, Session } from '../session/session.ts'
import { Button } from '../ui/Button.tsx'
import { useStore } from './games.ts'
import { type Idea, lessonBoard } from './lesson-boards.ts'
import { followTable, layTable, useTable } from './table.ts'

const text = {
  playing: ['Try it on this little board.', '在这里先试一试。', '在這裡先試一試。'],
  stuck: ['Not that way. Try again', '这样走不通，再试一次', '這樣走不通，再試一次'],
  cleared: ['That’s it! Once more?', '就是这样！再试一次？', '就是這樣！再試一次？'],
} satisfies Phrasebook

const STONES: MarkText = {
  name: ['Stone', '石头', '石頭'],
  rule: [
    'Stones block lines and never move: go round them. Some are dressed as part of the picture.',
    '石头挡路，也不会动，要绕着走。有的还会扮成画里的东西。',
    '石頭擋路，也不會動，要繞著走。有的還會扮成畫裡的東西。',
  ],
}

const NO_STREAKS: Rules = { ...relaxedRules('none'), scoring: { ...POINT_A_PAIR, streakMs: -1 } }
const STOPPED_CLOCK: Clock = { now: () => 0, after: () => () => {} }
const UNSAVED: Saver = { save() {}, holds: () => true }

/** Teaches an idea in a board's introduction, by a game of its own that counts for nothing. */
export function Lesson({ idea }: { readonly idea: Idea }): JSX.Element {
  const store = useStore()
  const { session: real, view } = useTable()
  const [tries, setTries] = useState(0)
  const table = useMemo(() => {
    const run = { ...real.run.peek(), game: newGame(NO_STREAKS, lessonBoard(idea)), solution: null }
    const session = new Session({ run, clock: STOPPED_CLOCK, saver: UNSAVED, solver: real.solver })
    return layTable(session, { ...view, fit: () => 'box', stones: async () => undefined }, store)
  }, [idea, tries])
  const room = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const { board, scene, intents } = table
    const stop = together(
      board.mount(room.current!, scene),
      listenToPointers(room.current!, board, intents),
      listenToKeys(board, intents),
      followTable(table, store),
    )
    return together(stop, () => board.element.remove())
  }, [table])

  const { name, rule } = idea === 'stones' ? STONES : MARK_TEXTS[idea]
  const { phase } = table.session.run.value.game.state
  return (
    <div class="small-lesson" data-lesson={idea} data-phase={phase}>
      <p>
        <b>{t(name)}</b> {t(rule)}
      </p>
      <div class="board-room" ref={room} />
      <BoardMarks view={table.board} />
      <div class="lesson-verdict" aria-live="polite">
        {phase === 'cleared' || phase === 'stuck' ? (
          <Button
            look="quiet"
            icon="restart"
            label={text[phase]}
            action="lesson-again"
            onClick={() => setTries(tries + 1)}
          />
        ) : (
          <span class="note">{t(text.playing)}</span>
        )}
      </div>
    </div>
  )
}
