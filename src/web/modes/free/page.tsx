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
import { Picture } from '../../board/Picture.tsx'
import { SLIDE_NAMES } from '../../board/SlideArrow.tsx'
import { go } from '../../browser/router.ts'
import { randomId } from '../../browser/system.ts'
import { formatDuration, t } from '../../i18n/translate.ts'
import { StartStage } from '../../play/buttons.tsx'
import { LightSwitch } from '../../play/dialogs.tsx'
import { useGames, useSettings, useStore } from '../../play/games.ts'
import type { PartProps } from '../../play/mode-view.ts'
import { NextButton } from '../../play/results.tsx'
import { Button } from '../../ui/Button.tsx'
import { DoorPage, More } from '../../ui/DoorPage.tsx'
import { Field, Menu } from '../../ui/fields.tsx'
import { Problem } from '../../ui/Problem.tsx'
import { FileButton } from '../../ui/transfer.tsx'
import { useFileReading } from '../file-reading.tsx'
import { lettering } from './names.ts'
import { filled } from './painting.ts'

const text = {
  about: ['Any board you like, and no clock.', '大小随意，不限时间。', '大小隨意，不限時間。'],
  settings: ['deal names and files', '牌局名、导入牌局', '牌局名、匯入牌局'],
  size: ['Board', '棋盘', '棋盤'],
  slide: ['Tiles slide', '牌往哪儿走', '牌往哪裡走'],
  kinds: ['Different pictures', '几种牌面', '幾種牌面'],
  seed: ['Name of the deal', '牌局名', '牌局名'],
  sameSeed: [
    'Any word will do. The same name always deals the same board.',
    '随便起个名字就行。名字相同，发的就是同一副牌。',
    '隨便取個名字就行。名字相同，發的就是同一副牌。',
  ],
  anySeed: ['Random', '随机', '隨機'],
  seedWas: (seed: string): Phrase => [`Deal: ${seed}`, `牌局名：${seed}`, `牌局名：${seed}`],
  best: (time: string): Phrase => [`Your best: ${time}.`, `最好成绩 ${time}。`, `最佳成績 ${time}。`],
  newBest: ['Your best time on such a board!', '刷新了最好成绩！', '刷新了最佳成績！'],
  whatCounts: [
    'A best time needs no help: no hint, reshuffle, undo or Advice.',
    '不用提示、洗牌、撤销和锦囊，才算最好成绩。',
    '不用提示、洗牌、復原和錦囊，才算最佳成績。',
  ],
  linkForm: [
    'The link could not be opened. It should look like #/free?size=16x9&slide=down&seed=abc, with a size up to 30x30.',
    '这个链接打不开。正确的写法如 #/free?size=16x9&slide=down&seed=abc，大小最多 30x30。',
    '這個連結無法開啟。正確的寫法如 #/free?size=16x9&slide=down&seed=abc，大小最多 30x30。',
  ],
  paint: ['Paint a board', '自己画一局', '自己畫一局'],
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

interface SlideMenuProps {
  readonly value: Slide
  readonly onChange: (slide: Slide) => void
}

export function SlideMenu(menu: SlideMenuProps): JSX.Element {
  return (
    <Menu {...menu} label={text.slide} options={SLIDES_BY_LOOK} show={(slide) => t(SLIDE_NAMES[slide])} />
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
    <DoorPage title={lettering.title} about={text.about} silk="peach">
      <Problem error={linkError} />
      {linkError !== null && <p class="note">{t(text.linkForm)}</p>}
      <Picture class="free-board" board={filled(rows, cols, true)} />
      <div class="free-menus">
        <Menu
          label={text.size}
          options={[...SIZES.keys()]}
          value={`${cols}×${rows}`}
          show={String}
          onChange={(size) => settings.change({ freeSize: size, freeKinds: 0 })}
        />
        <SlideMenu value={slide} onChange={(freeSlide) => settings.change({ freeSlide })} />
      </div>
      <StartStage stage={{ mode: 'free', ...preset, seed: seed.value.trim() || randomId() }} />
      {best && <p class="hanging-line">{t(text.best(formatDuration(best.ms / 1000)))}</p>}
      <Button look="quiet" icon="brush" label={text.paint} action="paint" onClick={() => go('paint')} />
      <More holds={text.settings}>
        <div class="free-menus">
          <Menu
            label={text.kinds}
            options={Array.from({ length: mostKinds }, (_, index) => index + 1)}
            value={preset.kinds}
            show={String}
            onChange={(kinds) => settings.change({ freeKinds: kinds })}
          />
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
        <p class="note">{t(text.sameSeed)}</p>
        <div>
          <LightSwitch />
          <p class="note">{t(text.whatCounts)}</p>
        </div>
        <OwnBoard slide={slide} />
      </More>
    </DoorPage>
  )
}

function OwnBoard({ slide }: { readonly slide: Slide }): JSX.Element {
  const games = useGames()
  const typed = useSignal('')
  const reading = useFileReading('board', ({ board }) => games.start({ mode: 'free', slide, board }))
  return (
    <>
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
    </>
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
  'Choose the size and how the tiles slide, or paint a board yourself. There is no time limit, and all the help you like: Advice can take you back to where you could still win, or show the solution.',
  '大小、走法随你选，也可以自己画一局。不限时间，提示、洗牌、撤销随意用。“锦囊”能带你退回有解的那一步，也能看解法。',
  '大小、走法隨你選，也可以自己畫一局。不限時間，提示、洗牌、復原隨意用。「錦囊」能帶你退回有解的那一步，也能看解法。',
]

export function Help(): JSX.Element {
  return <p>{t(HELP)}</p>
}
