import { join } from 'node:path'
import { type HtmlTagDescriptor, normalizePath, type Plugin } from 'vite'
import { MANIFEST_NAME } from '../../src/web/app/offline/release.ts'
import { ROOT } from '../paths.ts'
import { APP_ICONS, drawIcons, faviconUrl } from './icons.ts'

/** Every address is relative, so the site can live under any path. */
const MANIFEST = {
  id: 'lianliankan',
  name: '连连看 Lianliankan',
  name_localized: {
    en: 'Lianliankan',
    zh: '连连看',
    'zh-Hant': '連連看',
    'zh-TW': '連連看',
    'zh-HK': '連連看',
  },
  short_name: '连连看',
  short_name_localized: { en: 'Lianliankan', 'zh-Hant': '連連看', 'zh-TW': '連連看', 'zh-HK': '連連看' },
  description: '两两相连，局局有解。Link the pairs: every board can be cleared.',
  categories: ['games', 'education'],
  start_url: './',
  scope: './',
  display: 'standalone',
  background_color: '#f3ead6',
  theme_color: '#f3ead6',
  icons: APP_ICONS,
}

function link(rel: string, href: string): HtmlTagDescriptor {
  return { tag: 'link', attrs: { rel, href }, injectTo: 'head' }
}

export function favicon(): Plugin {
  return { name: 'favicon', transformIndexHtml: () => [link('icon', faviconUrl())] }
}

/** Puts `fetchPart` in place of Vite's loader, which can also preload scripts and is three times the size. */
export function smallLoader(): Plugin {
  const loader = normalizePath(join(ROOT, 'src/web/browser/fetch-part.ts'))
  return {
    name: 'small-loader',
    apply: 'build',
    enforce: 'pre',
    load: {
      filter: { id: /vite\/preload-helper/ },
      handler: () => `export { fetchPart as __vitePreload } from ${JSON.stringify(loader)}`,
    },
  }
}

/** Adds the manifest and icons that let a browser install the site. The page links them after its first board. */
export function installable(): Plugin {
  return {
    name: 'installable',
    apply: 'build',
    async generateBundle() {
      const files = { [MANIFEST_NAME]: JSON.stringify(MANIFEST), ...(await drawIcons()) }
      for (const [fileName, source] of Object.entries(files))
        this.emitFile({ type: 'asset', fileName, source })
    },
  }
}
