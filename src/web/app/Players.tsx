import './pages.css'
import './players.css'
import animals from 'virtual:tiles/animals'
import type { JSX, TargetedSubmitEvent } from 'preact'
import { useState } from 'preact/hooks'
import type { Phrase } from '../../formats/phrase.ts'
import { MOST_PLAYERS, type Player } from '../../formats/stored.ts'
import { MAX_NAME_LENGTH, tidyName } from '../../game/records.ts'
import { sideKey } from '../../game/word-choice.ts'
import { Picture, rowOf } from '../board/Picture.tsx'
import { go, goHome } from '../browser/router.ts'
import { titles } from '../i18n/titles.ts'
import { t } from '../i18n/translate.ts'
import { useGames, useStore } from '../play/games.ts'
import { addPlayer, changePlayer, deletePlayer } from '../storage/players.ts'
import { Button } from '../ui/Button.tsx'
import { ConfirmButton } from '../ui/Confirm.tsx'
import { Choice, Field } from '../ui/fields.tsx'
import { Page } from '../ui/Page.tsx'
import { BackupButton } from './backup.tsx'
import { nameOf, text } from './player-text.ts'

const TILES = [...animals.keys()]

function Portrait({ tile }: { readonly tile: number }): JSX.Element {
  return <Picture class="portrait" {...rowOf([(tile % TILES.length) + 1], animals)} />
}

/** Who is playing, on the home screen of a device that several share. */
export function PlayerButton(): JSX.Element | null {
  const { player } = useStore()
  if (!player) return null
  return (
    <button type="button" class="button player-button" data-action="players" onClick={() => go('players')}>
      <Portrait tile={player.tile} />
      <bdi>{nameOf(player)}</bdi>
      <span class="unseen">{t(text.switch)}</span>
    </button>
  )
}

/** Adds a player, or changes `player`. */
function PlayerForm({
  player,
  onDone,
}: {
  readonly player: Player | null
  readonly onDone: () => void
}): JSX.Element {
  const { device, settings } = useStore()
  const others = device.players.filter(({ id }) => id !== player?.id)
  const unusedTile = TILES.find((tile) => others.every((other) => other.tile !== tile)) ?? 0
  const [typed, setTyped] = useState(player?.name ?? '')
  const [tile, setTile] = useState(player?.tile ?? unusedTile)
  const [problem, setProblem] = useState<Phrase | null>(null)

  function problemWith(name: string): Phrase | null {
    if (!name) return text.needsName
    if (others.some((other) => sideKey(nameOf(other)) === sideKey(name))) return text.nameTaken
    return others.length >= MOST_PLAYERS ? text.full(MOST_PLAYERS) : null
  }

  function save(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault()
    const name = tidyName(typed)
    setProblem(problemWith(name))
    if (problemWith(name)) return
    if (player) changePlayer(device, player, { name, tile })
    const store = device.storeOf(player ?? addPlayer(device, { name, tile }))
    // Whoever made the player could read this language.
    if (!player) store.settings.change({ language: settings.value.language })
    if (name !== player?.name) store.records.update((records) => ({ ...records, lastName: name }))
    onDone()
  }

  const { views } = useGames()
  function remove(): void {
    for (const view of views.values()) view.onDeleted?.(device.storeOf(player!))
    deletePlayer(device, player!)
    onDone()
  }

  return (
    <Page fromTop title={titles.player} onBack={onDone}>
      <form class="stack" onSubmit={save}>
        <Field label={text.name}>
          <input
            type="text"
            autoComplete="off"
            maxLength={MAX_NAME_LENGTH}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </Field>
        {problem && (
          <p class="problem" role="alert">
            {t(problem)}
          </p>
        )}
        <div class="portraits">
          <Choice
            label={text.picture}
            options={TILES}
            value={tile}
            show={(option) => (
              <>
                <Portrait tile={option} />
                <span class="unseen">{t(animals[option]!.name)}</span>
              </>
            )}
            onChange={setTile}
          />
        </div>
        <Button look="primary" label={text.save} action="save-player" />
      </form>
      {player && others.length > 0 && (
        <ConfirmButton
          look="quiet"
          label={text.delete}
          action="delete-player"
          question={text.deleteQuestion(nameOf(player))}
          keep={text.keep}
          offer={<BackupButton />}
          onClick={remove}
        />
      )}
    </Page>
  )
}

export function PlayersPage(): JSX.Element {
  const games = useGames()
  const { device, player: playing } = games.store
  const [editing, setEditing] = useState<{ readonly player: Player | null } | null>(null)
  if (editing) return <PlayerForm player={editing.player} onDone={() => setEditing(null)} />

  function choose(player: Player): void {
    games.switchTo(device.storeOf(player))
    goHome()
  }

  return (
    <Page fromTop wide={device.players.length > 8} title={titles.players}>
      <ul class="entries players">
        {device.players.map((player) => (
          <li key={player.id}>
            <button
              type="button"
              class="button entry"
              data-action="switch"
              aria-current={player === playing || undefined}
              onClick={() => choose(player)}
            >
              <Portrait tile={player.tile} />
              <bdi>{nameOf(player)}</bdi>
            </button>
            <Button
              look="round"
              icon="settings"
              label={text.edit(nameOf(player))}
              action="edit-player"
              onClick={() => setEditing({ player })}
            />
          </li>
        ))}
      </ul>
      <Button label={text.add} action="add-player" onClick={() => setEditing({ player: null })} />
      <p class="note centred">{t(text.about)}</p>
    </Page>
  )
}
