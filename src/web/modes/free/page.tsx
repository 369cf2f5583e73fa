import './free.css'
import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import * as v from 'valibot'
import type { Phrase, Phrasebook } from '../../../formats/phrase.ts'
import { whole } from '../../../formats/versioned.ts'
import { triesAt } from '../../../game/history.ts'
import { isUnassisted } from '../../../game/state.ts'
import {
  FREE_SIZES,
  type FreePreset,
  type FreeStage,
  MAX_SEED_LENGTH,
  MOST_KINDS,
  presetKey,
  usualKinds,
} from '../../../modes/free.ts'
import { SLIDES, type Slide } from '../../../rules/slide.ts'
import { SLIDE_NAMES, SlideArrow } from '../../board/SlideArrow.tsx'
import { go } from '../../browser/router.ts'
import { randomId } from '../../browser/system.ts'
import { formatDuration, t } from '../../i18n/translate.ts'
import { StartStage } from '../../play/buttons.tsx'
import { LightSwitch } from '../../play/dialogs.tsx'
import { useGames, useSettings, useStore } from '../../play/games.ts'
import type { PartProps } from '../../play/mode-view.ts'
import { NextButton } from '../../play/results.tsx'
import { Button } from '../../ui/Button.tsx'
import { Choice, Field } from '../../ui/fields.tsx'
import { Page } from '../../ui/Page.tsx'
import { Problem } from '../../ui/Problem.tsx'
import { FileButton } from '../../ui/transfer.tsx'
import { useFileReading } from '../file-reading.tsx'
import { lettering } from './names.ts'

const text = {
  size: ['Size', '大小', '大小'],
  slide: (name: Phrase): Phrase => [`Movement: ${name[0]}`, `移动方式：${name[1]}`, `移動方式：${name[2]}`],
  kinds: ['Kinds of tile', '牌的种类', '牌的種類'],
  seed: ['Seed', '种子', '種子'],
  anySeed: ['Random', '随机', '隨機'],
  seedWas: (seed: string): Phrase => [`Seed: ${seed}`, `种子：${seed}`, `種子：${seed}`],
  best: (time: string): Phrase => [`Your best: ${time}.`, `最好成绩 ${time}。`, `最佳成績 ${time}。`],
  newBest: ['Your best time on this preset!', '刷新了最好成绩！', '刷新了最佳成績！'],
  whatCounts: [
    'A best time counts without hints, reshuffles, undo, the light or the solution.',
    '不用提示、洗牌、撤销、指示灯和看解法，才计入最好成绩。',
    '不用提示、洗牌、復原、指示燈和看解法，才計入最佳成績。',
  ],
  linkForm: [
    'The link could not be opened. It should look like #/free?size=16x9&slide=down&seed=abc, with a size up to 30x30.',
    '这个链接打不开。正确的写法如 #/free?size=16x9&slide=down&seed=abc，大小最多 30x30。',
    '這個連結無法開啟。正確的寫法如 #/free?size=16x9&slide=down&seed=abc，大小最多 30x30。',
  ],
  paint: ['Paint a board', '自己画一局', '自己畫一局'],
  ownBoard: ['Play a board of your own', '打开自己的牌局', '開啟自己的牌局'],
  boardText: [
    'Paste a board, or cells from a spreadsheet. A row per line; . is empty and # is a stone.',
    '粘贴牌局文本或表格。每行一排，“.”是空位，“#”是石头。',
    '貼上牌局文字或試算表。每行一排，「.」是空位，「#」是石頭。',
  ],
  playText: ['Play this board', '玩这一局', '玩這一局'],
  openFile: ['Open a file…', '打开文件…', '開啟檔案…'],
} satisfies Phrasebook

const SIZES = new Map(FREE_SIZES.map(([cols, rows]) => [`${cols}×${rows}`, { cols, rows }]))

const SLIDES_BY_LOOK = [...new Set<Slide>(['none', 'down', 'up', 'left', 'right', ...SLIDES])]

const freeSettings = v.object({
  freeSize: v.fallback(v.string(), '12×7'),
  freeSlide: v.fallback(v.picklist(SLIDES), 'none'),
  /** 0 is the size's usual number. */
  freeKinds: v.fallback(whole(0), 0),
})

export function SlideChoice({
  value,
  onChange,
}: {
  readonly value: Slide
  readonly onChange: (slide: Slide) => void
}): JSX.Element {
  return (
    <div class="free-slides">
      <Choice
        label={text.slide(SLIDE_NAMES[value])}
        options={SLIDES_BY_LOOK}
        value={value}
        show={(slide) => <SlideArrow slide={slide} />}
        onChange={onChange}
      />
    </div>
  )
}

export function FreePage({ linkError }: { readonly linkError: unknown }): JSX.Element {
  const { records } = useStore()
  const settings = useSettings(freeSettings)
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
  return (
    <Page title={lettering.title}>
      <Problem error={linkError} />
      {linkError !== null && <p class="note">{t(text.linkForm)}</p>}
      <div class="free-sizes">
        <Choice
          label={text.size}
          options={[...SIZES.keys()]}
          value={`${cols}×${rows}`}
          show={String}
          onChange={(size) => settings.change({ freeSize: size, freeKinds: 0 })}
        />
      </div>
      <SlideChoice value={slide} onChange={(freeSlide) => settings.change({ freeSlide })} />
      <div class="fields">
        <Field label={text.kinds}>
          <select
            value={preset.kinds}
            onChange={(event) => settings.change({ freeKinds: Number(event.currentTarget.value) })}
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
      <StartStage stage={{ mode: 'free', ...preset, seed: seed.value.trim() || randomId() }} />
      <Button icon="brush" label={text.paint} action="paint" onClick={() => go('paint')} />
      <OwnBoard slide={slide} />
    </Page>
  )
}

function OwnBoard({ slide }: { readonly slide: Slide }): JSX.Element {
  const games = useGames()
  const typed = useSignal('')
  const reading = useFileReading('board', ({ board }) => games.start({ mode: 'free', slide, board }))
  return (
    <details class="more">
      <summary>{t(text.ownBoard)}</summary>
      <div class="stack">
        <Field label={text.boardText}>
          <textarea
            class="board-text"
            rows={5}
            wrap="off"
            spellcheck={false}
            placeholder={'A B . C\nC # B A'}
            value={typed.value}
            onInput={(event) => {
              typed.value = event.currentTarget.value
            }}
          />
        </Field>
        {reading.status}
        <div class="button-pair">
          <Button
            icon="play"
            label={text.playText}
            action="play-text"
            onClick={() => reading.start(typed.value)}
          />
          <FileButton label={text.openFile} onFile={reading.start} />
        </div>
      </div>
    </details>
  )
}

export function FreeOutcome({ run, stage }: PartProps<FreeStage>): JSX.Element {
  const { records, history } = useStore()
  if ('board' in stage) return <NextButton run={run} />
  const best = records.value.clears[presetKey(stage)]
  return (
    <>
      <div data-outcome={best?.id === run.id ? 'best' : 'plain'}>
        {best && <p>{t(best.id === run.id ? text.newBest : text.best(formatDuration(best.ms / 1000)))}</p>}
        {(!isUnassisted(run.game.state) || triesAt(history.value, run)?.helped) && (
          <p class="note">{t(text.whatCounts)}</p>
        )}
        <p class="note">{t(text.seedWas(stage.seed))}</p>
      </div>
      <NextButton run={run} next={() => ({ ...stage, seed: randomId() })} />
    </>
  )
}

const HELP: Phrase = [
  'No countdown, any size and slide, and all the hints, reshuffles and undo you like. Advice can rewind to the last winnable position or show the solution.',
  '不限时间，大小和移动方式任选，提示、洗牌、撤销随意用。“锦囊”可以退回到最后有解的局面，也可以看解法。',
  '不限時間，大小和移動方式任選，提示、洗牌、復原隨意用。「錦囊」可以退回到最後有解的局面，也可以看解法。',
]

export function Help(): JSX.Element {
  return <p>{t(HELP)}</p>
}
