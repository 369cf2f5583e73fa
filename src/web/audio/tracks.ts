export const TRACK_IDS = ['spring-stream', 'moonlit-bamboo', 'lantern-fair', 'mountain-mist'] as const
export type TrackId = (typeof TRACK_IDS)[number]
