import './pages.css'
import type { JSX } from 'preact'
import type { Phrase, Phrasebook } from '../../formats/phrase.ts'
import { MOST_GAMES } from '../../formats/save.ts'
import { hasProgress, type Run, stageAhead } from '../../game/run.ts'
import { Picture } from '../board/Picture.tsx'
import { titles } from '../i18n/titles.ts'
import { formatDate, t } from '../i18n/translate.ts'
import { progressOf } from '../play/buttons.tsx'
import { text as dialogs } from '../play/dialog-text.ts'
import { useGames } from '../play/games.ts'
import type { KeptGame } from '../play/mode-view.ts'
import { ConfirmButton } from '../ui/Confirm.tsx'
import { Page } from '../ui/Page.tsx'

const text = {
  none: ['No game is waiting.', '没有玩到一半的游戏。', '沒有玩到一半的遊戲。'],
  ready: ['Ready to play', '等你开局', '等你開局'],
  limit: [
    `Up to ${MOST_GAMES} games can wait here. After that, the oldest makes way.`,
    `这里最多存 ${MOST_GAMES} 局。存满后再开新局，最早的一局就会结束。`,
    `這裡最多存 ${MOST_GAMES} 局。存滿後再開新局，最早的一局就會結束。`,
  ],
  endQuestion: (name: string): Phrase => [
    `End “${name}”? It cannot be continued afterwards.`,
    `要结束“${name}”吗？结束后不能再接着玩。`,
    `要結束「${name}」嗎？結束後不能再接著玩。`,
  ],
} satisfies Phrasebook

interface EntryProps extends Omit<KeptGame, 'id'> {
  /** Whether ending it would lose anything. */
  readonly asks: boolean
}

/** A line breaks between the parts of "Classic · Normal · Level 1" before it does so within one. */
function inParts(line: string): (JSX.Element | string)[] {
  return line.split(' · ').flatMap((part, index, { length }) => [
    index > 0 ? ' ' : '',
    <span key={index} class="part">
      {index < length - 1 ? `${part} ·` : part}
    </span>,
  ])
}

function Entry({ mode, name, progress, board, asks, resume, end }: EntryProps): JSX.Element {
  return (
    <li>
      <button type="button" class="button entry" data-game={mode} onClick={resume}>
        <Picture class="silhouette" board={board} />
        <span>
          <bdi>{inParts(name)}</bdi>
          <span class="note">{inParts(progress)}</span>
        </span>
      </button>
      <ConfirmButton
        look="round"
        icon="close"
        label={dialogs.quit}
        action="give-up"
        question={asks ? text.endQuestion(name) : null}
        keep={dialogs.keepGame}
        onClick={end}
      />
    </li>
  )
}

function SavedGame({ run, savedAt }: { readonly run: Run; readonly savedAt: number }): JSX.Element {
  const games = useGames()
  const { start, state } = run.game
  const isBetweenLevels = state.phase === 'cleared'
  const day = formatDate(savedAt, { month: 'short', day: 'numeric' })
  return (
    <Entry
      mode={run.mode.id}
      name={games.nameOf(stageAhead(run))}
      progress={`${t(isBetweenLevels ? text.ready : progressOf(run))} · ${day}`}
      board={isBetweenLevels ? start : state.position.board}
      asks={hasProgress(run)}
      resume={() => games.resume(run)}
      end={() => games.end(run)}
    />
  )
}

export function SavedGamesPage(): JSX.Element {
  const games = useGames()
  const unfinished = games.unfinished().map(({ id }) => id)
  const saves = games.store.saves.all.filter(({ run }) => unfinished.includes(run.id))
  const kept = games.kept()
  return (
    <Page fromTop title={titles.games}>
      {saves.length + kept.length === 0 && <p class="soft centred">{t(text.none)}</p>}
      <ul class="entries">
        {saves.map((save) => (
          <SavedGame key={save.run.id} {...save} />
        ))}
        {kept.map((game) => (
          <Entry key={game.id} {...game} asks />
        ))}
      </ul>
      <p class="note centred">{t(text.limit)}</p>
    </Page>
  )
}
