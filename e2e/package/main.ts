import { pathToFileURL } from 'node:url'
import { ROOT } from '../../scripts/paths.ts'
import { checkInstallation } from './checks.ts'
import { inNewProject, npm, pack } from './project.ts'

/** Both build afresh and fetch dependencies from the registry, which is too slow for `npm test`. */
const SOURCES: Record<string, (project: string) => string> = {
  'the tarball of npm pack': (project) => pack(ROOT, project),
  'a git URL of the last commit': () => `git+${pathToFileURL(ROOT).href}`,
}

for (const [name, source] of Object.entries(SOURCES)) {
  console.log(`Installing from ${name}…`)
  await inNewProject(async (project) => {
    npm(project, 'install', '--prefer-offline', source(project))
    await checkInstallation(project)
  })
  console.log('The command serves the game, and the library compiles and runs.')
}
