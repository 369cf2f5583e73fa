import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('..', import.meta.url))

/** Set LIANLIANKAN_DIST to build and test elsewhere, so that several builds can run side by side. */
export const DIST_OVERRIDE = process.env.LIANLIANKAN_DIST || undefined
export const DIST = resolve(DIST_OVERRIDE ?? join(ROOT, 'dist'))

export const PAGE_NAME = 'lianliankan.html'
export const PAGE = join(DIST, PAGE_NAME)
export const SITE = join(DIST, 'web')
export const LIBRARY = join(DIST, 'lib')

export const CACHE = join(ROOT, 'node_modules', '.cache', 'lianliankan')
