import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useState } from 'preact/hooks'
import { photosIn } from '../../formats/photos.ts'
import type { Phrase } from '../../formats/phrase.ts'
import type { WordList } from '../../game/word-list.ts'
import { TILE_SET_IDS, type TileSet, type TileSetId } from '../board/face.ts'
import { Picture, rowOf } from '../board/Picture.tsx'
import { loadTileSet } from '../board/tiles.ts'
import { listenForTransfers } from '../browser/listen.ts'
import { t } from '../i18n/translate.ts'
import { photoTiles } from '../pictures/faces.ts'
import { PhotoButton } from '../pictures/PhotoButton.tsx'
import { text as photoText } from '../pictures/text.ts'
import { useStore } from '../play/games.ts'
import { Button } from '../ui/Button.tsx'
import { Choice, Toggle } from '../ui/fields.tsx'
import { lazyFrom } from '../ui/lazy.tsx'
import { TILE_SET_NAMES } from './choice-names.ts'

const PhotoForm = lazyFrom(() => import('../modes/words/lists/PhotoForm.tsx'))('PhotoForm')

const FOLLOWS_SEASONS: Phrase = [
  'Follows the seasons in the Journey and Relax',
  '节气之旅和休闲里，牌面随四季更换',
  '節氣之旅和休閒裡，牌面隨四季更換',
]

/** One of the game's sets, or a list whose photos make one. */
type Source = TileSetId | WordList

function Sample({ of, numerals }: { readonly of: Source; readonly numerals: boolean }): JSX.Element {
  const faces = useSignal<TileSet>([])
  useLayoutEffect(() => {
    const loading = typeof of === 'string' ? loadTileSet(of, { numerals }) : photoTiles(of, 3)
    loading.then(
      (set) => {
        faces.value = set.slice(0, 3)
      },
      // The set's name is still there to choose by.
      () => {},
    )
  }, [of, numerals])
  return <Picture class="tile-sample" {...rowOf([1, 2, 3], faces.value)} />
}

function OwnPhotos(): JSX.Element {
  const { settings } = useStore()
  const [files, setFiles] = useState<readonly File[] | null>(null)
  useLayoutEffect(() =>
    listenForTransfers(
      () => files !== null,
      (_, dropped) => setFiles(dropped),
    ),
  )
  function use(photoTiles: string): void {
    settings.change({ photoTiles })
    setFiles(null)
  }
  if (!files) return <PhotoButton label={photoText.ownTiles} onFiles={setFiles} />
  return (
    <>
      <PhotoForm forTiles files={files} onSaved={use} />
      <Button look="quiet" label={photoText.cancel} action="cancel-photos" onClick={() => setFiles(null)} />
    </>
  )
}

export function TileSetChoice(): JSX.Element {
  const { settings, device } = useStore()
  const { tileSet, numerals, photoTiles } = settings.value
  const sources = useMemo(() => {
    const albums = device.lists.value.filter((list) => photosIn([list]).size > 0)
    return new Map<string, Source>([
      ...TILE_SET_IDS.map((id) => [id, id] as const),
      ...albums.map((list) => [`list/${list.id}`, list] as const),
    ])
  }, [device.lists.value])
  const chosen = sources.has(`list/${photoTiles}`) ? `list/${photoTiles}` : tileSet

  function show(key: string): JSX.Element {
    const source = sources.get(key)!
    return (
      <>
        <Sample of={source} numerals={numerals} />
        {typeof source === 'string' ? t(TILE_SET_NAMES[source]) : <bdi>{source.name}</bdi>}
        {source === 'seasons' && <small>{t(FOLLOWS_SEASONS)}</small>}
      </>
    )
  }

  function choose(key: string): void {
    const source = sources.get(key)!
    settings.change(
      typeof source === 'string' ? { tileSet: source, photoTiles: '' } : { photoTiles: source.id },
    )
  }

  return (
    <div class="tile-sets stack">
      <Choice
        label={['Tiles', '牌面', '牌面']}
        options={[...sources.keys()]}
        value={chosen}
        show={show}
        onChange={choose}
      />
      {chosen === 'mahjong' && (
        <Toggle
          label={['Numbers in the corners', '角上标数字', '角上標數字']}
          note={[
            'A flower or season pairs only with its exact twin.',
            '花牌也要完全相同才能配对。',
            '花牌也要完全相同才能配對。',
          ]}
          value={numerals}
          onChange={(on) => settings.change({ numerals: on })}
        />
      )}
      {chosen !== tileSet && <p class="note">{t(photoText.filledUp)}</p>}
      <OwnPhotos />
    </div>
  )
}
