import type { JSX } from 'preact'
import { common } from '../../i18n/common.ts'
import { LANGUAGES, type Language } from '../../i18n/phrase.ts'
import { LANGUAGE_NAMES, language, t } from '../../i18n/translate.ts'
import { changeSettings } from '../../storage/settings.ts'
import { FullScreenButton } from '../../ui/FullScreenButton.tsx'
import { Icon } from '../../ui/Icon.tsx'
import { MusicSwitch } from '../settings/MusicSwitch.tsx'

/** The two settings that someone may need before anything else. */
export function QuickSettings(): JSX.Element {
  return (
    <div class="quick-settings">
      <label class="language-menu">
        <Icon name="globe" />
        <select
          aria-label={t(common.language)}
          value={language.value}
          onChange={(event) => changeSettings({ language: event.currentTarget.value as Language })}
        >
          {LANGUAGES.map((tag) => (
            <option key={tag} value={tag} lang={tag}>
              {LANGUAGE_NAMES[tag]}
            </option>
          ))}
        </select>
      </label>
      <MusicSwitch />
      <FullScreenButton />
    </div>
  )
}
