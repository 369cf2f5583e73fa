import './help.css'
import type { JSX } from 'preact'
import type { Phrase } from '../../../formats/phrase.ts'
import type { ModeId } from '../../../modes/modes.ts'
import type { Place } from '../../../rules/board.ts'
import { MECHANICS } from '../../../rules/mechanics/all.ts'
import { MarkIcon } from '../../board/marks/MarkIcon.tsx'
import { MARK_TEXTS } from '../../board/marks/text.ts'
import { Picture } from '../../board/Picture.tsx'
import { DEFAULT_TILES } from '../../board/tiles.ts'
import { common } from '../../i18n/common.ts'
import { titles } from '../../i18n/titles.ts'
import { t } from '../../i18n/translate.ts'
import { useGames } from '../../play/games.ts'
import { Page } from '../../ui/Page.tsx'
import { EXAMPLE_WORDS, EXAMPLES, type Example } from './examples.ts'
import { text } from './text.ts'

/** Every diagram is three rows tall; a shorter board leaves room above for a path round the outside. */
const FRAME_ROWS = 3

/** The corners are numbered so that the turns can be counted. The third is one too many. */
function Diagram({
  example: { board, pair, path, detour },
  label,
}: {
  example: Example
  label: string
}): JSX.Element {
  const imageAt = (place: Place): string =>
    DEFAULT_TILES[EXAMPLE_WORDS.indexOf(board.words[board.cells[place]! - 1]!)]!.src
  const way = path ?? detour!
  return (
    <Picture
      class={path ? 'help-diagram' : 'help-diagram blocked'}
      {...{ board, pair, imageAt, label }}
      path={way}
      headroom={FRAME_ROWS - board.rows}
    >
      {(centre) =>
        way
          .slice(1, -1)
          .map(centre)
          .map(({ x, y }, turn) => (
            <g
              key={turn}
              class={turn < 2 ? 'help-turn' : 'help-turn refused'}
              transform={`translate(${x} ${y})`}
            >
              <circle r="22" />
              {turn < 2 ? <text y="10">{turn + 1}</text> : <path d="M-9-9l18 18m0-18l-18 18" />}
            </g>
          ))
      }
    </Picture>
  )
}

const LINKS = ['straight', 'oneTurn', 'twoTurns', 'outside', 'blocked'] as const
/** As the doors lead to them. Any other mode follows. */
const MODE_ORDER: readonly ModeId[] = [
  'journey',
  'relax',
  'versus',
  'classic',
  'arcade',
  'daily',
  'endgame',
  'words',
  'free',
]

function Topics({ topics }: { readonly topics: readonly Record<'name' | 'note', Phrase>[] }): JSX.Element {
  return (
    <>
      {topics.map(({ name, note }) => (
        <section key={name[0]}>
          <h2>{t(name)}</h2>
          <p>{t(note)}</p>
        </section>
      ))}
    </>
  )
}

function Modes(): JSX.Element {
  const { views } = useGames()
  return (
    <>
      {[...new Set([...MODE_ORDER, ...views.keys()])].map((id) => {
        const view = views.get(id)!
        return (
          <section key={id}>
            <h2>{t(view.lettering.title)}</h2>
            <view.Help />
          </section>
        )
      })}
    </>
  )
}

function Links(): JSX.Element {
  return (
    <section>
      <h2>{t(text.links)}</h2>
      <div class="help-links">
        {LINKS.map((link) => (
          <figure key={link}>
            <Diagram example={EXAMPLES[link]} label={t(text[link].picture)} />
            <figcaption>
              <strong>{t(text[link].name)}</strong> {t(text[link].note)}
            </figcaption>
          </figure>
        ))}
      </div>
    </section>
  )
}

function Marks({ areGoals }: { readonly areGoals: boolean }): JSX.Element {
  const { name, note } = areGoals ? text.goals : text.marks
  return (
    <section>
      <h2>{t(name)}</h2>
      <p>{t(note)}</p>
      <ul class="help-marks">
        {MECHANICS.filter(({ wants }) => Boolean(wants) === areGoals).map(({ name, values }) => (
          <li key={name}>
            <MarkIcon name={name} value={typeof values === 'number' ? 3 : 0} />
            <p>
              <strong>{t(MARK_TEXTS[name].name)}</strong> {t(MARK_TEXTS[name].rule)}
            </p>
          </li>
        ))}
      </ul>
    </section>
  )
}

function Keys(): JSX.Element {
  const row = (action: Phrase, ...keys: readonly string[]): JSX.Element => (
    <div>
      <dt>{t(action)}</dt>
      <dd>
        {keys.map((key) => (
          <kbd key={key}>{key}</kbd>
        ))}
      </dd>
    </div>
  )
  return (
    <section>
      <h2>{t(text.keys.name)}</h2>
      <dl>
        {row(text.keys.move, '←', '↑', '↓', '→')}
        {row(text.keys.choose, 'Enter', t(text.keys.space))}
        {row(common.hint, 'H')}
        {row(common.shuffle, 'R')}
        {row(text.keys.undo, 'Z', 'Y')}
        {row(text.keys.kind, 'K')}
        {row(text.keys.jump, 'J')}
        {row(text.keys.advice, 'A')}
        {row(text.keys.rescue, 'W', 'S')}
        {row(common.nextLevel, 'N')}
        {row(text.keys.zoom, '+', '-')}
        {row(text.keys.menus, 'M', 'F')}
        {row(common.pause, 'P', 'Esc')}
      </dl>
    </section>
  )
}

/** How to play. The caller supplies the card or dialog around it, and the title. */
export function Help(): JSX.Element {
  return (
    <div class="help">
      <p class="help-goal">{t(text.goal)}</p>
      <Links />
      <div class="help-topics">
        <Topics topics={[text.time, text.hints, text.shuffles, text.deadBoards, text.doors, text.album]} />
        <Modes />
      </div>
      <Marks areGoals={false} />
      <Marks areGoals />
      <div class="help-topics">
        <Topics topics={[text.tiles, text.review, text.games, text.players]} />
      </div>
      <Keys />
    </div>
  )
}

export function HelpPage(): JSX.Element {
  return (
    <Page wide title={titles.help}>
      <Help />
    </Page>
  )
}
