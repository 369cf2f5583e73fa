import type { JSX } from 'preact'
import type { WordsStage } from '../../../game/modes/words.ts'
import type { Entry } from '../../../game/words/list.ts'
import { resultOf } from '../../../game/words/round.ts'
import type { Phrase } from '../../i18n/phrase.ts'
import { titles } from '../../i18n/titles.ts'
import { formatDate, formatDuration, t } from '../../i18n/translate.ts'
import { start } from '../../play/runs.ts'
import { Button } from '../../ui/Button.tsx'
import { CopyButton } from '../../ui/CopyButton.tsx'
import type { PartProps } from '../play/mode-parts.ts'
import { NextButton } from '../play/NextButton.tsx'
import { Cards } from './Cards.tsx'
import { listById } from './lists.ts'
import { nextRound } from './next-round.ts'
import { text } from './text.ts'

function section(heading: Phrase, entries: readonly Entry[]): string[] {
  return entries.length > 0 ? [t(heading), ...entries.map(([front, back]) => `· ${front} → ${back}`)] : []
}

export function RoundResult({ run, stage }: PartProps<WordsStage>): JSX.Element {
  const { state } = run.game
  const { missed, right, unanswered } = resultOf(stage, state)
  const score = t(text.rightCount(right.length, stage.entries.length))
  const report = [
    `${t(titles.game)} · ${stage.listName} · ${formatDate(Date.now())}`,
    `${score} · ${formatDuration(state.elapsed / 1000)}`,
    ...section(text.missedLine, missed),
    ...section(text.unansweredLine, unanswered),
  ]
  return (
    <>
      <h3>{score}</h3>
      {missed.length > 0 && <p class="note">{t(text.missed)}</p>}
      {missed.length > 0 && <Cards entries={missed} />}
      {unanswered.length > 0 && <p class="note">{t(text.unansweredLine)}</p>}
      {unanswered.length > 0 && <Cards entries={unanswered} />}
      <CopyButton label={text.copy} text={report.join('\n')} />
    </>
  )
}

export function RoundOutcome({ run, stage }: PartProps<WordsStage>): JSX.Element {
  const list = listById(stage.listId)
  return (
    <>
      <RoundResult run={run} stage={stage} />
      {list ? (
        <Button
          main
          look="primary"
          label={text.nextRound}
          keys="N"
          action="next"
          onClick={() => start(nextRound(list))}
        />
      ) : (
        <NextButton run={run} />
      )}
    </>
  )
}
