import './painter.css'
import { useSignal } from '@preact/signals'
import type { JSX, TargetedKeyboardEvent, TargetedPointerEvent } from 'preact'
import { useMemo, useRef, useState } from 'preact/hooks'
import { boardFormat } from '../../../formats/board-code.ts'
import { writeCode } from '../../../formats/code.ts'
import type { Phrase, Phrasebook } from '../../../formats/phrase.ts'
import { type OwnBoardStage, usualKinds } from '../../../modes/free.ts'
import { type Board, countTiles, EMPTY, type Place, STONE } from '../../../rules/board.ts'
import { highestValue, marksAt } from '../../../rules/marks.ts'
import { MECHANICS, mechanicNamed } from '../../../rules/mechanics/all.ts'
import { LIT } from '../../../rules/mechanics/firefly.ts'
import { dealLayout } from '../../../solver/layouts.ts'
import { placeName } from '../../board/layout.ts'
import { MarkIcon } from '../../board/marks/MarkIcon.tsx'
import { MARK_TEXTS } from '../../board/marks/text.ts'
import { Picture } from '../../board/Picture.tsx'
import { go } from '../../browser/router.ts'
import { randomId } from '../../browser/system.ts'
import { common } from '../../i18n/common.ts'
import { t } from '../../i18n/translate.ts'
import { useGames } from '../../play/games.ts'
import { Stored } from '../../storage/stored.ts'
import { Button } from '../../ui/Button.tsx'
import { Dialog } from '../../ui/cards.tsx'
import { Choice, Menu } from '../../ui/fields.tsx'
import { Page } from '../../ui/Page.tsx'
import { Problem, useAttempt } from '../../ui/Problem.tsx'
import { CopyCode } from '../../ui/transfer.tsx'
import { lettering } from './names.ts'
import { SlideMenu } from './page.tsx'
import {
  type Brush,
  filled,
  isPainted,
  LEAST_SIDE,
  MOST_SIDE,
  type Painting,
  painted,
  paintingFormat,
  resized,
} from './painting.ts'

const text = {
  brush: ['Brush', '画笔', '畫筆'],
  brushes: {
    tile: ['Tile', '牌', '牌'],
    stone: ['Stone', '石头', '石頭'],
    eraser: ['Eraser', '橡皮', '橡皮擦'],
  },
  how: [
    'Tap or drag to paint. Tap again to take it off.',
    '点一点或划过去就能画，再点一下就擦掉。',
    '點一點或劃過去就能畫，再點一下就擦掉。',
  ],
  empty: ['Empty', '空', '空'],
  number: ['Number', '数字', '數字'],
  way: ['Flows', '流向', '流向'],
  begins: ['Begins', '开局时', '開局時'],
  lit: ['Lit', '亮', '亮'],
  dark: ['Dark', '暗', '暗'],
  cols: ['Across', '宽', '寬'],
  rows: ['Down', '高', '高'],
  clear: ['Clear', '清空', '清空'],
  count: (tiles: number): Phrase =>
    tiles % 2
      ? [
          `${tiles} tiles: add or remove one`,
          `共 ${tiles} 张，再添或去掉一张`,
          `共 ${tiles} 張，再添或去掉一張`,
        ]
      : [`${tiles} tiles`, `共 ${tiles} 张`, `共 ${tiles} 張`],
  play: ['Deal and play', '发牌开玩', '發牌開玩'],
  send: ['Send to a friend', '发给朋友', '傳給朋友'],
  howToOpen: [
    'Your friend chooses More, then Open, and pastes it to get this very board. It can be won.',
    '朋友点“更多”，粘贴到“打开”里，就是一模一样的一局，保证有解。',
    '朋友點「更多」，貼到「開啟」裡，就是一模一樣的一局，保證有解。',
  ],
} satisfies Phrasebook

const ONE_STONE = { rows: 1, cols: 1, cells: [STONE] }

const BRUSHES: readonly Brush[] = ['tile', 'stone', 'eraser', ...MECHANICS.map(({ name }) => name)]

interface ValueMenu {
  readonly label: Phrase
  show(value: number): string
}

const NUMBERS: ValueMenu = { label: text.number, show: String }
/** For the marks whose values have names. */
const VALUE_MENUS: Partial<Record<Brush, ValueMenu>> = {
  current: { label: text.way, show: (way) => '→↓←↑'[way - 1]! },
  firefly: { label: text.begins, show: (value) => t(value === LIT ? text.lit : text.dark) },
}
const MOST_NUMBER = 30
const FIRST: Painting = { layout: filled(6, 6, true), slide: 'none', seed: 'first' }

const from = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, index) => least + index)

function isMark(brush: Brush): brush is keyof typeof MARK_TEXTS {
  return brush in MARK_TEXTS
}

function nameOf(brush: Brush): string {
  return t(isMark(brush) ? MARK_TEXTS[brush].name : text.brushes[brush])
}

function describe(layout: Board, place: Place): string {
  const cell = layout.cells[place]
  const content = cell === EMPTY ? t(text.empty) : nameOf(cell === STONE ? 'stone' : 'tile')
  return [
    content,
    ...marksAt(layout, place).map(([name]) => nameOf(name)),
    t(placeName(layout, place, false)),
  ].join(', ')
}

interface EaselProps {
  readonly layout: Board
  /** `isFirst` begins a stroke. */
  readonly onPaint: (place: Place, isFirst: boolean) => void
}

/** The picture, under a button for each cell. */
function Easel({ layout, onPaint }: EaselProps): JSX.Element {
  const [cursor, setCursor] = useState(0)
  const last = useRef<Place | null>(null)

  function stroke({
    currentTarget,
    clientX,
    clientY,
    type,
    buttons,
    isPrimary,
  }: TargetedPointerEvent<HTMLElement>): void {
    const isFirst = type === 'pointerdown'
    if (buttons !== 1) last.current = null
    const place = [...currentTarget.children].indexOf(document.elementFromPoint(clientX, clientY)!)
    if (buttons !== 1 || !isPrimary || place < 0 || (!isFirst && [null, place].includes(last.current))) return
    last.current = place
    onPaint(place, isFirst)
  }

  function moveCursor(event: TargetedKeyboardEvent<HTMLElement>): void {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -layout.cols, ArrowDown: layout.cols }[event.key]
    if (!step) return
    event.preventDefault()
    ;(event.currentTarget.children[cursor + step] as HTMLElement | undefined)?.focus()
  }

  return (
    <div class="easel" style={{ '--cols': layout.cols, '--rows': layout.rows }}>
      <Picture class="silhouette" board={layout} imageAt={() => undefined} />
      <fieldset aria-label={t(text.how)} onPointerDown={stroke} onPointerMove={stroke} onKeyDown={moveCursor}>
        {layout.cells.map((_, place) => (
          <button
            key={place}
            type="button"
            data-cell={place}
            tabIndex={place === Math.min(cursor, layout.cells.length - 1) ? 0 : -1}
            aria-label={describe(layout, place)}
            onFocus={() => setCursor(place)}
            // A pointer has painted already.
            onClick={({ detail }) => detail === 0 && onPaint(place, true)}
          />
        ))}
      </fieldset>
    </div>
  )
}

/** Paints a layout, which is kept on the device, then deals it to play or to send. */
export function Painter(): JSX.Element {
  const games = useGames()
  const stored = useMemo(() => new Stored(games.store.texts, 'painting', paintingFormat, FIRST), [])
  const { layout, slide, seed } = stored.value
  const [brush, setBrush] = useState<Brush>('tile')
  const [values, setValues] = useState<Partial<Record<Brush, number>>>({ bud: 5, harvest: 12 })
  const past = useSignal<readonly Board[]>([])
  const code = useSignal<string | null>(null)
  const isWiping = useRef(false)
  const attempt = useAttempt()
  const mechanic = mechanicNamed(brush)
  const value = values[brush] ?? 1
  const menu = VALUE_MENUS[brush] ?? NUMBERS

  function change(changed: Partial<Painting>): void {
    attempt.error.value = null
    stored.update((painting) => ({ ...painting, ...changed, seed: randomId() }))
  }

  function redraw(next: Board, isNewStep = true): void {
    if (isNewStep) past.value = [...past.value, stored.value.layout]
    change({ layout: next })
  }

  function paint(place: Place, isFirst: boolean): void {
    const now = stored.value.layout
    if (isFirst) isWiping.current = isPainted(now, place, brush, value)
    redraw(painted(now, place, brush, isWiping.current ? 0 : value), isFirst)
  }

  function undo(): void {
    change({ layout: past.value.at(-1)! })
    past.value = past.value.slice(0, -1)
  }

  function closeCode(): void {
    code.value = null
  }

  const tiles = countTiles(layout)
  const deal = (): OwnBoardStage => ({
    mode: 'free',
    slide,
    board: dealLayout({ layout, kinds: usualKinds(tiles), slide, seed }).board,
  })
  const sides = from(LEAST_SIDE, MOST_SIDE)
  return (
    <Page wide fromTop title={lettering.title} onBack={() => go('free')}>
      <div class="painter">
        <div class="stack">
          <Easel layout={layout} onPaint={paint} />
          <div class="row">
            <span class="note" aria-live="polite">
              {t(text.count(tiles))}
            </span>
            <Button
              look="quiet"
              icon="undo"
              label={common.undo}
              keys="Z"
              action="undo"
              disabled={past.value.length === 0}
              onClick={undo}
            />
            <Button
              look="quiet"
              label={text.clear}
              action="clear"
              onClick={() => redraw(filled(layout.rows, layout.cols, false))}
            />
          </div>
        </div>
        <div class="stack">
          <div class="brushes">
            <Choice
              bare
              label={text.brush}
              options={BRUSHES}
              value={brush}
              show={(each) => (
                <>
                  {isMark(each) ? (
                    <MarkIcon name={each} value={values[each] ?? 1} />
                  ) : each === 'stone' ? (
                    <Picture class="mark-icon" board={ONE_STONE} />
                  ) : (
                    <i data-brush={each} />
                  )}
                  {nameOf(each)}
                </>
              )}
              onChange={setBrush}
            />
          </div>
          <p class="note">{t(isMark(brush) ? MARK_TEXTS[brush].rule : text.how)}</p>
          <div class="painter-numbers">
            <Menu
              label={text.cols}
              options={sides}
              show={String}
              value={layout.cols}
              onChange={(cols) => redraw(resized(layout, layout.rows, cols))}
            />
            <Menu
              label={text.rows}
              options={sides}
              show={String}
              value={layout.rows}
              onChange={(rows) => redraw(resized(layout, rows, layout.cols))}
            />
            {mechanic?.values && (
              <Menu
                label={menu.label}
                options={from(1, Math.min(MOST_NUMBER, highestValue(mechanic)))}
                value={value}
                show={menu.show}
                onChange={(chosen) => setValues({ ...values, [brush]: chosen })}
              />
            )}
          </div>
          <SlideMenu value={slide} onChange={(chosen) => change({ slide: chosen })} />
        </div>
      </div>
      <div class="painter-deal">
        <Problem error={attempt.error.value} />
        <div class="button-pair">
          <Button
            look="primary"
            label={text.play}
            action="start"
            onClick={() => attempt.run(() => games.start(deal()))}
          />
          <Button
            icon="send"
            label={text.send}
            action="send"
            onClick={() =>
              attempt.run(() => {
                code.value = writeCode(boardFormat, deal())
              })
            }
          />
        </div>
      </div>
      {code.value && (
        <Dialog name="send" title={lettering.title} onClose={closeCode}>
          <p>{t(text.howToOpen)}</p>
          <CopyCode code={code.value} />
          <Button
            main
            look="quiet"
            icon="back"
            label={common.back}
            keys="Escape"
            action="close"
            onClick={closeCode}
          />
        </Dialog>
      )}
    </Page>
  )
}
