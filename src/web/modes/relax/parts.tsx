import './parts.css'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { boardFormat } from '../../../formats/board-code.ts'
import { writeCode } from '../../../formats/code.ts'
import { ideaOf } from '../../../modes/relax/plan.ts'
import { bringsIdea, type RelaxStage } from '../../../modes/relax/relax.ts'
import { levelReached, relaxLink, relaxStage } from '../../../modes/relax/stages.ts'
import { mechanicsOf } from '../../../rules/marks.ts'
import { MarkIcon } from '../../board/marks/MarkIcon.tsx'
import { MARK_TEXTS } from '../../board/marks/text.ts'
import { SlideDemo } from '../../board/SlideDemo.tsx'
import { common } from '../../i18n/common.ts'
import { t } from '../../i18n/translate.ts'
import { useGames, useSettings } from '../../play/games.ts'
import { Lesson } from '../../play/Lesson.tsx'
import type { PartProps } from '../../play/mode-view.ts'
import { useTable } from '../../play/table.ts'
import { Button } from '../../ui/Button.tsx'
import { Toggle } from '../../ui/fields.tsx'
import { CopyCode } from '../../ui/transfer.tsx'
import { glimmerSettings } from './glimmer.ts'
import { ownStage } from './page.tsx'
import { PRAISE, text } from './text.ts'

/** A level that is introduced has one idea, and nothing else. */
export function RelaxIntro({ stage }: PartProps<RelaxStage>): JSX.Element {
  const turned = useTable().board.turned.value
  const idea = ideaOf(stage.level)
  if (idea) return <Lesson idea={idea} />
  return (
    <>
      <p>{t(text.slides)}</p>
      <SlideDemo slide={stage.rules.slide} turned={turned} />
    </>
  )
}

/** The rules of the marks are here for whoever came by a link, or has forgotten. */
export function RelaxPaused({ stage }: PartProps<RelaxStage>): JSX.Element {
  const settings = useSettings(glimmerSettings)
  const route = relaxLink(stage)
  const code = useMemo(
    () => writeCode(boardFormat, { board: stage.board, slide: stage.rules.slide }),
    [stage],
  )
  const names = mechanicsOf(stage.board).flatMap(({ name }) => (name === 'key' ? [] : name))
  return (
    <>
      {names.length > 0 && (
        <ul class="relax-rules">
          {names.map((name) => (
            <li key={name} class="note">
              <MarkIcon name={name} />
              {t(MARK_TEXTS[name].rule)}
            </li>
          ))}
        </ul>
      )}
      <Toggle
        label={text.glimmer}
        value={settings.value.relaxGlimmer}
        onChange={(relaxGlimmer) => settings.change({ relaxGlimmer })}
      />
      <details class="more relax-share">
        <summary>{t(text.share)}</summary>
        <div class="stack">
          <p class="note">#/{route}</p>
          <CopyCode code={code} route={route} />
        </div>
      </details>
    </>
  )
}

export function RelaxLost(): JSX.Element {
  return <p>{t(text.lost)}</p>
}

export function RelaxOutcome({ stage }: PartProps<RelaxStage>): JSX.Element {
  const games = useGames()
  const { level, linked } = stage
  const next = (): RelaxStage => (linked ? relaxStage({ ...stage, level: level + 1 }) : ownStage(games.store))
  return (
    <>
      <p>{t(PRAISE[level % PRAISE.length]!)}</p>
      {!linked && bringsIdea(level + 1) && <p class="note">{t(text.somethingNew)}</p>}
      <Button
        main
        look="primary"
        label={common.nextLevel}
        keys="N"
        action="next"
        onClick={() => games.start(next())}
      />
      {linked && (
        <Button
          look="quiet"
          label={text.ownLevel(levelReached(games.store.records.value))}
          action="own-level"
          onClick={() => games.start(ownStage(games.store))}
        />
      )}
    </>
  )
}
