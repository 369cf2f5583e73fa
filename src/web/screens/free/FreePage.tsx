import './free.css'
import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { MAX_SEED_LENGTH, readFreeLink } from '../../../formats/free-link.ts'
import { FREE_SIZES, type FreePreset, MOST_KINDS, presetKey, usualKinds } from '../../../game/modes/free.ts'
import { SLIDES, type Slide } from '../../../rules/slide.ts'
import { SlideArrow } from '../../board/SlideArrow.tsx'
import { SLIDE_NAMES } from '../../i18n/slides.ts'
import { titles } from '../../i18n/titles.ts'
import { formatDuration, t } from '../../i18n/translate.ts'
import { start } from '../../play/runs.ts'
import { randomId } from '../../random-id.ts'
import { route } from '../../router.ts'
import { records } from '../../storage/records.ts'
import { changeSettings, settings } from '../../storage/settings.ts'
import { useAttempt } from '../../ui/attempt.ts'
import { Choice } from '../../ui/Choice.tsx'
import { Field } from '../../ui/fields.tsx'
import { Page } from '../../ui/Page.tsx'
import { Problem } from '../../ui/Problem.tsx'
import { LightSwitch } from '../play/Light.tsx'
import { StartButtons } from '../StartButtons.tsx'
import { OwnBoard } from './OwnBoard.tsx'
import { text } from './text.ts'

const SIZES = new Map(FREE_SIZES.map(([cols, rows]) => [`${cols}×${rows}`, { cols, rows }]))

const SLIDES_BY_LOOK = [...new Set<Slide>(['none', 'down', 'up', 'left', 'right', ...SLIDES])]

export function FreePage(): JSX.Element {
  const { freeSize, freeSlide: slide, freeKinds } = settings.value
  const { cols, rows } = SIZES.get(freeSize) ?? { cols: 12, rows: 7 }
  const mostKinds = Math.min(MOST_KINDS, (rows * cols) / 2)
  const preset: FreePreset = {
    cols,
    rows,
    slide,
    kinds: Math.min(mostKinds, freeKinds || usualKinds(rows * cols)),
  }
  const best = records.value.clears[presetKey(preset)]
  const seed = useSignal('')
  const link = useAttempt()
  const { query } = route.value

  useLayoutEffect(() => {
    if (query.toString()) void link.run(() => start(readFreeLink((name) => query.get(name), randomId())))
  }, [query])

  return (
    <Page title={titles.free}>
      <Problem error={link.error.value} />
      {link.error.value !== null && <p class="note">{t(text.linkForm)}</p>}
      <div class="free-sizes">
        <Choice
          label={text.size}
          options={[...SIZES.keys()]}
          value={`${cols}×${rows}`}
          show={String}
          onChange={(size) => changeSettings({ freeSize: size, freeKinds: 0 })}
        />
      </div>
      <div class="free-slides">
        <Choice
          label={text.slide(SLIDE_NAMES[slide])}
          options={SLIDES_BY_LOOK}
          value={slide}
          show={(option) => <SlideArrow slide={option} />}
          onChange={(freeSlide) => changeSettings({ freeSlide })}
        />
      </div>
      <div class="fields">
        <Field label={text.kinds}>
          <select
            value={preset.kinds}
            onChange={(event) => changeSettings({ freeKinds: Number(event.currentTarget.value) })}
          >
            {Array.from({ length: mostKinds }, (_, index) => (
              <option key={index} value={index + 1}>
                {index + 1}
              </option>
            ))}
          </select>
        </Field>
        <Field label={text.seed}>
          <input
            type="text"
            autoComplete="off"
            maxLength={MAX_SEED_LENGTH}
            placeholder={t(text.anySeed)}
            value={seed.value}
            onInput={(event) => {
              seed.value = event.currentTarget.value
            }}
          />
        </Field>
      </div>
      <div>
        <LightSwitch />
        <p class="note">
          {best && <b>{t(text.best(formatDuration(best.ms / 1000)))} </b>}
          {t(text.whatCounts)}
        </p>
      </div>
      <StartButtons stage={{ mode: 'free', ...preset, seed: seed.value.trim() || randomId() }} />
      <OwnBoard slide={slide} />
    </Page>
  )
}
