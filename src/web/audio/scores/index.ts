import type { Score } from '../score.ts'
import type { TrackId } from '../tracks.ts'
import { lanternFair } from './lantern-fair.ts'
import { moonlitBamboo } from './moonlit-bamboo.ts'
import { mountainMist } from './mountain-mist.ts'
import { springStream } from './spring-stream.ts'

export const SCORES: Record<TrackId, Score> = {
  'spring-stream': springStream,
  'moonlit-bamboo': moonlitBamboo,
  'lantern-fair': lanternFair,
  'mountain-mist': mountainMist,
}
