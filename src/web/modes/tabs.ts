import { useGames } from '../play/games.ts'
import type { Tab } from '../ui/DoorPage.tsx'

/** The pages behind the door that this mode shares with another. */
export function useTabs(mode: string): Tab[] {
  const { views } = useGames()
  const door = views.get(mode)!.door ?? mode
  const others = [...views.keys()].filter((id) => views.get(id)!.door === door)
  return [door, ...others].map((id) => [id, views.get(id)!.lettering.title])
}
