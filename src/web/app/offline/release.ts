export const WORKER_NAME = 'sw.js'
export const MANIFEST_NAME = 'manifest.webmanifest'
export const TOUCH_ICON = 'apple-touch-icon.png'

/** One build of the site, as its service worker knows it. Files are named from the site's folder. */
export interface Release {
  readonly version: string
  readonly files: readonly string[]
  /** The scripts and styles that this build's index names. */
  readonly entry: readonly string[]
}
