import type { Phrase } from '../../formats/phrase.ts'
import type { TrackId } from '../audio/tracks.ts'
import type { TileSetId } from '../board/face.ts'

export const TILE_SET_NAMES: Record<TileSetId, Phrase> = {
  seasons: ['Four Seasons', '四时风物', '四時風物'],
  animals: ['Animals and food', '动物与美食', '動物與美食'],
  festivals: ['Zodiac and festivals', '生肖与佳节', '生肖與佳節'],
  mahjong: ['Mahjong', '麻将', '麻將'],
  characters: ['Brush characters', '书法汉字', '書法漢字'],
}

export const TRACK_NAMES: Record<TrackId, Phrase> = {
  'spring-stream': ['Spring Stream', '春溪', '春溪'],
  'moonlit-bamboo': ['Moonlit Bamboo', '竹间月', '竹間月'],
  'lantern-fair': ['Lantern Fair', '逛灯会', '逛燈會'],
  'mountain-mist': ['Mountain Mist', '远山烟雨', '遠山煙雨'],
}
