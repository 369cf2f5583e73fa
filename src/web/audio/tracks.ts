import type { Phrase } from '../../formats/phrase.ts'

export const TRACK_IDS = ['spring-stream', 'moonlit-bamboo', 'lantern-fair', 'mountain-mist'] as const
export type TrackId = (typeof TRACK_IDS)[number]

export const TRACK_NAMES: Record<TrackId, Phrase> = {
  'spring-stream': ['Spring Stream', '春溪', '春溪'],
  'moonlit-bamboo': ['Moonlit Bamboo', '竹间月', '竹間月'],
  'lantern-fair': ['Lantern Fair', '逛灯会', '逛燈會'],
  'mountain-mist': ['Mountain Mist', '远山烟雨', '遠山煙雨'],
}
