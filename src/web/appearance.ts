import { computed, effect, type ReadonlySignal, signal } from '@preact/signals'
import { language } from './i18n/translate.ts'
import { settings } from './storage/settings.ts'

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query)
  const matches = signal(list.matches)
  list.addEventListener('change', () => {
    matches.value = list.matches
  })
  return matches
}

const systemIsDark = media('(prefers-color-scheme: dark)')
export const reducedMotion = media('(prefers-reduced-motion: reduce)')

export const isDark = computed((): boolean => {
  const { theme } = settings.value
  return theme === 'system' ? systemIsDark.value : theme === 'dark'
})

/** Keeps the document's language and theme in step with the settings. */
export function followAppearance(): () => void {
  const root = document.documentElement
  return effect(() => {
    const dark = isDark.value
    root.lang = language.value
    root.dataset.theme = dark ? 'dark' : 'light'
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', dark ? '#141b22' : '#f3ead6')
  })
}
