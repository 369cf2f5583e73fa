import type { JSX } from 'preact'
import type { Phrasebook } from '../../i18n/phrase.ts'
import { t } from '../../i18n/translate.ts'
import { outlook } from '../../play/outlook.ts'
import { changeSettings, settings } from '../../storage/settings.ts'
import { Toggle } from '../../ui/fields.tsx'

const text = {
  light: ['“Still winnable” light', '有解指示灯', '有解指示燈'],
  solved: ['Winnable', '有解', '有解'],
  impossible: ['Lost', '无解', '無解'],
  unknown: ['Not sure', '难说', '難說'],
  searching: ['Thinking…', '推算中', '推算中'],
} satisfies Phrasebook

export function Light(): JSX.Element {
  return (
    <p class="light" role="status" data-light={outlook.value}>
      {t(text[outlook.value])}
    </p>
  )
}

export function LightSwitch(): JSX.Element {
  return (
    <Toggle label={text.light} value={settings.value.light} onChange={(light) => changeSettings({ light })} />
  )
}
