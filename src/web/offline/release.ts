export const WORKER_NAME = 'sw.js'

/** One build of the site, as its service worker knows it. Files are named from the site's folder. */
export interface Release {
  readonly version: string
  readonly files: readonly string[]
  /** The scripts and styles that this build's index names. */
  readonly entry: readonly string[]
}
