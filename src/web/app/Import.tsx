import './pages.css'
import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import {
  type Backup,
  NOTHING,
  type PlayerBackup,
  type PlayerData,
  summaryOf,
} from '../../formats/backup/backup.ts'
import { type Fate, matchPlayers, merge, mergeGames } from '../../formats/backup/merge.ts'
import { MOST_PLAYERS, type Player } from '../../formats/stored.ts'
import type { Modes } from '../../game/mode.ts'
import { hasEnded, type Run } from '../../game/run.ts'
import { goHome } from '../browser/router.ts'
import { common } from '../i18n/common.ts'
import { titles } from '../i18n/titles.ts'
import { formatDate, t } from '../i18n/translate.ts'
import { useGames, useStore } from '../play/games.ts'
import type { OpenedProps } from '../play/mode-view.ts'
import { dataOf, everyoneOn, importBackup } from '../storage/backups.ts'
import { photoStore } from '../storage/photos.ts'
import type { Device } from '../storage/store.ts'
import { Button } from '../ui/Button.tsx'
import { Field } from '../ui/fields.tsx'
import { Page } from '../ui/Page.tsx'
import { type Figure, Figures } from '../ui/results.tsx'
import { text } from './backup-text.ts'
import { nameOf, text as players } from './player-text.ts'

/** Whether merging would change anything here. Lists may be huge, and come back the same object if unchanged. */
function bringsNews(modes: Modes, ours: PlayerData, theirs: PlayerData): boolean {
  const { games, lists, ...rest } = merge(modes, ours, theirs)
  return (
    lists !== ours.lists ||
    games.length !== ours.games.length ||
    games.some((save) => !ours.games.includes(save)) ||
    Object.entries(rest).some(
      ([part, merged]) => JSON.stringify(merged) !== JSON.stringify(ours[part as keyof PlayerData]),
    )
  )
}

interface Plan {
  readonly isNews: boolean
  /** What becomes of each saved game that the import bears on. */
  readonly games: readonly { readonly run: Run; readonly fate: Fate | 'outrun' }[]
}

function planOf(device: Device, theirs: PlayerBackup, target: Player | null): Plan {
  const ours = target ? dataOf(device.storeOf(target)) : NOTHING
  const isKnown = target !== null && ['', target.id, ...target.aliases].includes(theirs.player.id)
  const { fates, outrun } = mergeGames(ours, theirs)
  return {
    isNews: !isKnown || bringsNews(device.modes, ours, theirs),
    games: [
      ...theirs.games.flatMap(({ run }, at) => (hasEnded(run) ? [] : { run, fate: fates[at]! })),
      ...outrun.map(({ run }) => ({ run, fate: 'outrun' as const })),
    ],
  }
}

interface TargetChoiceProps {
  readonly theirs: Player
  readonly target: Player | null
  /** Those whom no other of the backup's players has been matched with. */
  readonly free: readonly Player[]
  readonly onChange: (target: Player | null) => void
}

function TargetChoice({ theirs, target, free, onChange }: TargetChoiceProps): JSX.Element {
  return (
    <Field label={theirs.name ? text.whoIs(theirs.name) : text.whose}>
      <select
        value={free.findIndex(({ id }) => id === target?.id)}
        onChange={(event) => onChange(free[Number(event.currentTarget.value)] ?? null)}
      >
        <option value={-1}>{t(text.newPlayer)}</option>
        {free.map((player, at) => (
          <option key={player.id} value={at}>
            {nameOf(player)}
          </option>
        ))}
      </select>
    </Field>
  )
}

function Fates({ plan }: { readonly plan: Plan }): JSX.Element | null {
  const games = useGames()
  if (plan.games.length === 0) return null
  return (
    <ul class="backup-games" aria-label={t(text.games)}>
      {plan.games.map(({ run, fate }) => (
        <li key={run.id} data-fate={fate}>
          <bdi>{games.nameOf(run.stage)}</bdi>
          <span class="note">{t(text.fates[fate])}</span>
        </li>
      ))}
    </ul>
  )
}

function Contents({ backup }: { readonly backup: Backup }): JSX.Element {
  const summary = useMemo(() => summaryOf(backup), [backup])
  const figures = (...names: (keyof typeof text.figures)[]): Figure[] =>
    names.map((name) => [text.figures[name], summary[name]])
  const clears = [...useGames().views].flatMap(([id, { clearsName }]): Figure[] =>
    clearsName ? [[clearsName, summary.clears[id] ?? 0]] : [],
  )
  const photos: Figure[] = backup.photos ? [[text.photos, Object.keys(backup.photos).length]] : []
  return (
    <div class="backup-figures">
      <Figures
        of={[
          ...figures('boards', 'heroes'),
          ...clears,
          ...figures('lists', 'practised', 'settings'),
          ...photos,
        ]}
      />
    </div>
  )
}

/** What a backup holds, who its players are here and what will become of their games, before anything is changed. */
export function OpenedBackup({ opened: { backup }, onBack }: OpenedProps<'backup'>): JSX.Element {
  const { device, texts } = useStore()
  const matches = useMemo(() => matchPlayers(everyoneOn(device), backup.players), [backup])
  const [targets, setTargets] = useState(matches.map(({ player }) => player))
  const plans = useMemo(
    () => backup.players.map((theirs, at) => planOf(device, theirs, targets[at]!)),
    [targets],
  )
  const [progress, setProgress] = useState<'working' | 'failed' | 'imported' | null>(null)
  /** Once a try has made the new players, another must find them rather than make them again. */
  const welcomed = useRef<readonly Player[] | null>(null)
  const verdict = useRef<HTMLParagraphElement>(null)
  useLayoutEffect(() => {
    if (progress) verdict.current?.focus()
  }, [progress])

  const [bringsPhotos, setBringsPhotos] = useState(backup.photos !== undefined)
  useLayoutEffect(() => {
    if (backup.photos)
      void photoStore.unstored(Object.keys(backup.photos)).then(({ length }) => setBringsPhotos(length > 0))
  }, [backup])

  async function take(): Promise<void> {
    setProgress('working')
    photoStore.hold(backup.photos ?? {})
    const { players, isStored } = await importBackup(device, backup, welcomed.current ?? targets)
    welcomed.current = players
    const hasPhotos = !backup.photos || (await photoStore.settle(device))
    setProgress(isStored && hasPhotos ? 'imported' : 'failed')
  }

  const isNews = plans.some((plan) => plan.isNews) || bringsPhotos || !texts.isKept()
  const isTooMany = device.players.length + targets.filter((target) => !target).length > MOST_PLAYERS
  const state = progress ?? (isTooMany ? 'tooMany' : isNews ? 'offered' : 'nothingNew')
  const isOffered = state !== 'imported' && state !== 'nothingNew'
  return (
    <Page title={titles.backup} onBack={onBack}>
      <p class="soft centred">{t(text.savedOn(formatDate(backup.savedAt)))}</p>
      <Contents backup={backup} />
      {backup.players.map(({ player }, at) => (
        <section key={player.id} class="backup-player">
          {matches[at]!.isCertain || progress ? (
            (player.id || plans[at]!.games.length > 0) && (
              <h2 class="field-label">{player.id ? nameOf(player) : t(text.games)}</h2>
            )
          ) : (
            <TargetChoice
              theirs={player}
              target={targets[at]!}
              free={device.players.filter(({ id }) =>
                targets.every((other, index) => index === at || other?.id !== id),
              )}
              onChange={(target) => setTargets(targets.with(at, target))}
            />
          )}
          <Fates plan={plans[at]!} />
        </section>
      ))}
      <p
        ref={verdict}
        class={`centred ${state === 'offered' ? 'note' : 'backup-verdict'}`}
        data-import={state}
        tabIndex={-1}
      >
        {t(state === 'tooMany' ? players.full(MOST_PLAYERS) : text.states[state])}
      </p>
      {isOffered ? (
        <Button
          key="import"
          look="primary"
          label={text.import}
          action="import"
          disabled={state === 'working' || state === 'tooMany'}
          onClick={take}
        />
      ) : (
        <Button key="home" icon="home" label={common.home} action="home" onClick={goHome} />
      )}
    </Page>
  )
}
