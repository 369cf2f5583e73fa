import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vite'
import { plainFields } from './scripts/floor/fields.ts'
import { BUILD_TARGET, FLOOR_TEXT, SCRIPT_TARGET } from './scripts/floor/floor.ts'
import { floorGate } from './scripts/floor/gate.ts'
import { lettering } from './scripts/lettering/plugin.ts'
import { albumPaintings } from './scripts/paintings/plugin.ts'
import { DIST, SITE } from './scripts/paths.ts'
import { singleFile } from './scripts/single-file/plugin.ts'
import { plainExports } from './scripts/site/exports.ts'
import { favicon, installable, smallLoader } from './scripts/site/plugins.ts'
import { tileArt } from './scripts/tile-art/plugin.ts'

/** Mode `page` builds the whole game as one file; any other mode serves or builds the site. */
export default defineConfig(({ mode }) => {
  const isPage = mode === 'page'
  const folder = isPage ? '' : 'assets/'
  return {
    root: fileURLToPath(new URL('src/web', import.meta.url)),
    base: isPage ? '/' : './',
    plugins: [
      tileArt(),
      albumPaintings(),
      lettering(),
      favicon(),
      { name: 'floor-text', transformIndexHtml: (html: string) => html.replace('%FLOOR%', FLOOR_TEXT) },
      plainFields(),
      floorGate(),
      isPage ? singleFile() : [installable(), smallLoader(), plainExports()],
    ],
    worker: {
      plugins: () => [plainFields(), floorGate()],
      rolldownOptions: { checks: { bundlerTimings: false } },
    },
    build: {
      target: SCRIPT_TARGET,
      cssTarget: BUILD_TARGET,
      outDir: isPage ? DIST : SITE,
      emptyOutDir: !isPage,
      copyPublicDir: !isPage,
      modulePreload: {
        polyfill: false,
        // A table of every screen's imports would delay the first board, for screens that are soon cached anyway.
        resolveDependencies: (_file, imports, { hostType }) => (hostType === 'html' ? imports : []),
      },
      // Cutting the fonts is slow only until they are cached, which is no cause for a warning.
      rolldownOptions: {
        checks: { bundlerTimings: false },
        // The entry names every other file, so their names count towards the first download.
        output: {
          ...(isPage && { entryFileNames: 'index.js' }),
          chunkFileNames: `${folder}[hash:7].js`,
          assetFileNames: `${folder}[hash:7][extname]`,
          hashCharacters: 'base36',
        },
      },
      // On the site a player fetches only the font of their own language, however small it is.
      assetsInlineLimit: (file: string) => isPage || (file.endsWith('.woff2') ? false : undefined),
    },
  }
})
