import './tile-sets.css'
import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { t } from '../../i18n/translate.ts'
import { changeSettings, settings } from '../../storage/settings.ts'
import { loadTileSet, TILE_SET_IDS, TILE_SET_NAMES, type TileSet, type TileSetId } from '../../tiles/sets.ts'
import { Choice } from '../../ui/Choice.tsx'
import { Toggle } from '../../ui/fields.tsx'

function Sample({ id, numerals }: { readonly id: TileSetId; readonly numerals: boolean }): JSX.Element {
  const faces = useSignal<TileSet>([])
  useLayoutEffect(() => {
    loadTileSet(id, { numerals }).then(
      (set) => {
        faces.value = set.slice(0, 3)
      },
      // The set's name is still there to choose by.
      () => {},
    )
  }, [id, numerals])
  return (
    <span class="tile-sample" aria-hidden="true">
      {faces.value.map(({ src }) => (
        <span key={src} class="cell tile">
          <img src={src} alt="" />
        </span>
      ))}
    </span>
  )
}

export function TileSetChoice(): JSX.Element {
  const { tileSet, numerals } = settings.value
  return (
    <div class="tile-sets">
      <Choice
        label={['Tiles', '牌面', '牌面']}
        options={TILE_SET_IDS}
        value={tileSet}
        show={(id) => (
          <>
            <Sample id={id} numerals={numerals} />
            {t(TILE_SET_NAMES[id])}
          </>
        )}
        onChange={(id) => changeSettings({ tileSet: id })}
      />
      {tileSet === 'mahjong' && (
        <Toggle
          label={['Corner numerals', '角标数字', '角標數字']}
          note={[
            'A flower or season pairs only with its exact twin.',
            '花牌也要完全相同才能配对。',
            '花牌也要完全相同才能配對。',
          ]}
          value={numerals}
          onChange={(on) => changeSettings({ numerals: on })}
        />
      )}
    </div>
  )
}
