import './words.css'
import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { sideShown, type WordsStage } from '../../../game/modes/words.ts'
import type { Entry } from '../../../game/words/list.ts'
import { onPlayEvent } from '../../play/events.ts'
import { showRightAnswer } from '../../play/kinds.ts'
import { current } from '../../play/session.ts'
import type { PartProps } from '../play/mode-parts.ts'
import { speak } from './speech.ts'

/** Speaks the word that is chosen, and after a mismatch shows the right answer until the next pair is made. */
export function Tutor({ run, stage }: PartProps<WordsStage>): JSX.Element {
  const answer = useSignal<Entry | null>(null)

  useLayoutEffect(() => {
    answer.value = null
    return onPlayEvent((event) => {
      const { position } = current.peek()!.game.state
      const { board, tiles } = position
      if (event.type === 'select' || event.type === 'different') {
        const place = 'place' in event ? event.place : event.pair[1]
        speak(sideShown(stage, board.cells[place]!, tiles[place]!))
      }
      if (event.type === 'mismatch') {
        answer.value = stage.entries[board.cells[event.pair[0]]! - 1]!
        showRightAnswer(position, event.pair[0])
      }
      if (event.type === 'match') answer.value = null
    })
  }, [run.id])

  return (
    <div class="right-answer" role="status">
      {answer.value && (
        <p>
          <bdi>{answer.value[0]}</bdi> → <bdi>{answer.value[1]}</bdi>
        </p>
      )}
    </div>
  )
}
