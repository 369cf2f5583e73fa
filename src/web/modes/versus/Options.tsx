import type { JSX } from 'preact'
import type { Phrase } from '../../../formats/phrase.ts'
import { MAX_NAME_LENGTH, tidyName } from '../../../game/records.ts'
import { SIZES, SLIDES } from '../../../modes/versus/match.ts'
import { SLIDE_NAMES } from '../../board/SlideArrow.tsx'
import { t } from '../../i18n/translate.ts'
import { useSettings, useStore } from '../../play/games.ts'
import { Button } from '../../ui/Button.tsx'
import { More } from '../../ui/DoorPage.tsx'
import { Choice, Field, Menu, Toggle } from '../../ui/fields.tsx'
import { LessonMenu } from '../LessonMenu.tsx'
import { allLists, listById } from '../word-lists.ts'
import { startMatch, twoPlayerMatch, versusSettings } from './matches.ts'
import { text } from './text.ts'

const HEAD_STARTS = [0, 1, 2, 3, 4, -1, -2, -3, -4]

interface NameProps {
  readonly team: Phrase
  readonly value: string
  readonly onChange: (name: string) => void
}

/** Takes a team's name, or in one tap that of one of the device's players. */
function NameField({ team, value, onChange }: NameProps): JSX.Element {
  const names = new Set(useStore().device.players.flatMap(({ name }) => name || []))
  return (
    <div class="team-name">
      <Field label={team}>
        <input
          type="text"
          autoComplete="off"
          maxLength={MAX_NAME_LENGTH}
          placeholder={t(team)}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </Field>
      {[...names].map((name) => (
        <button
          key={name}
          type="button"
          aria-label={`${t(team)}: ${name}`}
          aria-pressed={name === value}
          onClick={() => onChange(name === value ? '' : name)}
        >
          <bdi>{name}</bdi>
        </button>
      ))}
    </div>
  )
}

export function LowBoards(): JSX.Element {
  const settings = useSettings(versusSettings)
  return (
    <Toggle
      label={text.low}
      value={settings.value.versusLow}
      onChange={(versusLow) => settings.change({ versusLow })}
    />
  )
}

export function Options(): JSX.Element {
  const store = useStore()
  const { value: now, change } = useSettings(versusSettings)
  const list = listById(store, now.versusList)
  const first = tidyName(now.versusName1) || t(text.teams[0])
  const second = tidyName(now.versusName2) || t(text.teams[1])
  const headStart = (fifths: number): Phrase =>
    fifths === 0 ? text.noHeadStart : text.startsAhead(fifths > 0 ? first : second, Math.abs(fifths))
  return (
    <More holds={text.options}>
      <h2>{t(text.two)}</h2>
      <div class="fields">
        <NameField
          team={text.teams[0]}
          value={now.versusName1}
          onChange={(versusName1) => change({ versusName1 })}
        />
        <NameField
          team={text.teams[1]}
          value={now.versusName2}
          onChange={(versusName2) => change({ versusName2 })}
        />
      </div>
      <div class="fields">
        <Menu
          label={text.tiles}
          options={['', ...allLists(store).map(({ id }) => id)]}
          value={list?.id ?? ''}
          show={(id) => listById(store, id)?.name ?? t(text.pictures)}
          onChange={(versusList) => change({ versusList })}
        />
        <Menu
          label={text.rounds}
          options={[1, 3, 5] as const}
          value={now.versusBestOf}
          show={(count) => t(text.bestOf[count])}
          onChange={(versusBestOf) => change({ versusBestOf })}
        />
      </div>
      {list && <LessonMenu list={list} />}
      <Menu
        label={text.headStart}
        options={HEAD_STARTS}
        value={now.versusHeadStart}
        show={(fifths) => t(headStart(fifths))}
        onChange={(versusHeadStart) => change({ versusHeadStart })}
      />
      {!list && (
        <>
          <div class="fields">
            <Menu
              label={text.size}
              options={SIZES}
              value={now.versusSize}
              show={(size) => t(text.sizes[size])}
              onChange={(versusSize) => change({ versusSize })}
            />
            {now.versusSize !== 'shape' && (
              <Menu
                label={text.slide}
                options={SLIDES}
                value={now.versusSlide}
                show={(slide) => t(SLIDE_NAMES[slide])}
                onChange={(versusSlide) => change({ versusSlide })}
              />
            )}
          </div>
          <Toggle
            label={text.items}
            note={text.itemsNote}
            value={now.versusItems}
            onChange={(versusItems) => change({ versusItems })}
          />
        </>
      )}
      <LowBoards />
      <p class="note">{t(text.keys(first, second))}</p>
      <Button
        icon="play"
        label={text.two}
        action="start-two"
        onClick={() => startMatch(store, twoPlayerMatch(store))}
      />
      <h2>{t(text.againstRivals)}</h2>
      <Toggle
        label={text.items}
        note={text.itemsNote}
        value={now.rivalItems}
        onChange={(rivalItems) => change({ rivalItems })}
      />
      <Choice
        label={text.rivalCount}
        options={[1, 2, 3]}
        value={now.rivalCount}
        show={String}
        onChange={(rivalCount) => change({ rivalCount })}
      />
    </More>
  )
}
