import { useGames } from '../play/games.ts'
import type { Tab } from '../ui/DoorPage.tsx'

const SHARED_DOORS = [
  ['classic', 'arcade'],
  ['daily', 'endgame'],
]

/** The pages behind the door that this mode shares with another. */
export function useTabs(mode: string): Tab[] {
  const { views } = useGames()
  return SHARED_DOORS.find((ids) => ids.includes(mode))!.map((id) => [id, views.get(id)!.lettering.title])
}
