import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { type JourneyBoard, readRoute } from '../../src/modes/journey/route.ts'

export const BOARDS_FOLDER = fileURLToPath(new URL('../../src/modes/journey/boards', import.meta.url))

/** The Journey as read from disk, for scripts that run without Vite. Both lists are in level order. */
export function loadJourney(): { readonly boards: JourneyBoard[]; readonly fileNames: string[] } {
  const fileNames = readdirSync(BOARDS_FOLDER)
    .filter((name) => name.endsWith('.txt'))
    .sort()
  const files = fileNames.map((name) => [name, readFileSync(join(BOARDS_FOLDER, name), 'utf8')])
  return { boards: readRoute(Object.fromEntries(files)), fileNames }
}
