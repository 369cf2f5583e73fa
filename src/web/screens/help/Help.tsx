import type { JSX } from 'preact'
import { CLASSIC_DIFFICULTY, DIFFICULTIES } from '../../../game/modes/classic.ts'
import { common } from '../../i18n/common.ts'
import type { Phrase } from '../../i18n/phrase.ts'
import { t } from '../../i18n/translate.ts'
import { text as playText } from '../play/text.ts'
import { toolText } from '../play/tool-text.ts'
import { Diagram } from './Diagram.tsx'
import { EXAMPLES } from './examples.ts'
import { MODE_HELP } from './modes-text.ts'
import { text } from './text.ts'
import './help.css'

const LINKS = ['straight', 'oneTurn', 'twoTurns', 'outside', 'blocked'] as const
const TOPICS = ['time', 'hints', 'shuffles', 'deadBoards'] as const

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

function Difficulties(): JSX.Element {
  const rules = DIFFICULTIES.map((difficulty) => CLASSIC_DIFFICULTY[difficulty])
  const row = (name: Phrase, show: (rule: (typeof rules)[number]) => string | number): JSX.Element => (
    <tr>
      <th scope="row">{t(name)}</th>
      {rules.map((rule, column) => (
        <td key={DIFFICULTIES[column]}>{show(rule)}</td>
      ))}
    </tr>
  )
  return (
    <section>
      <h2>{t(text.difficulty.name)}</h2>
      <table aria-label={t(text.difficulty.name)}>
        <thead>
          <tr>
            <td />
            {DIFFICULTIES.map((difficulty) => (
              <th key={difficulty} scope="col">
                {t(common.difficulties[difficulty])}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {row(text.difficulty.drain, ({ drain }) => `×${drain}`)}
          {row(text.difficulty.bonus, ({ bonusSeconds }) => t(text.difficulty.seconds(bonusSeconds)))}
          {row(text.hints.name, ({ hints }) => hints)}
          {row(text.shuffles.name, ({ shuffles }) => shuffles)}
        </tbody>
      </table>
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
        {row(playText.nextLevel, 'N')}
        {row(text.keys.zoom, '+', '-')}
        {row(text.keys.menus, 'M', 'F')}
        {row(toolText.pause, 'P', 'Esc')}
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
        {TOPICS.map((topic) => (
          <section key={topic}>
            <h2>{t(text[topic].name)}</h2>
            <p>{t(text[topic].note)}</p>
          </section>
        ))}
        <Difficulties />
        <Keys />
        {MODE_HELP.map(([title, ...sentences]) => (
          <section key={title[0]}>
            <h2>{t(title)}</h2>
            <p>{sentences.map(t).join(' ')}</p>
          </section>
        ))}
      </div>
    </div>
  )
}
