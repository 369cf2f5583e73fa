import type { JSX } from 'preact'
import { ARCADE_BOARDS, ARCADE_SIZES, type ArcadeStage, arcade } from '../../../game/modes/arcade.ts'
import { common } from '../../i18n/common.ts'
import { titles } from '../../i18n/titles.ts'
import { t } from '../../i18n/translate.ts'
import { sizeName } from '../../play/stage-name.ts'
import { changeSettings, settings } from '../../storage/settings.ts'
import { Choice } from '../../ui/Choice.tsx'
import { Figures } from '../../ui/Figures.tsx'
import { Page } from '../../ui/Page.tsx'
import { StartButtons } from '../StartButtons.tsx'
import { useWillTurn } from '../use-will-turn.ts'
import { Gates } from './Gates.tsx'
import { text } from './text.ts'

export function ArcadePage(): JSX.Element {
  const stage: ArcadeStage = { mode: 'arcade', size: settings.value.arcadeSize, level: 1 }
  const { kinds, hints, shuffles } = ARCADE_BOARDS[stage.size]
  const turned = useWillTurn(ARCADE_BOARDS[stage.size])
  return (
    <Page title={titles.arcade}>
      <p class="centred">{t(text.about)}</p>
      <Gates level={1} turned={turned} />
      <Choice
        label={text.size}
        options={ARCADE_SIZES}
        value={stage.size}
        show={(size) => t(sizeName(ARCADE_BOARDS[size]))}
        onChange={(arcadeSize) => changeSettings({ arcadeSize })}
      />
      <Figures
        of={[
          [common.seconds, arcade.rules(stage).clock!.seconds],
          [text.kinds, kinds],
          [common.hints, hints],
          [common.shuffles, shuffles],
        ]}
      />
      <p class="note">{t(text.scoring)}</p>
      <StartButtons stage={stage} />
    </Page>
  )
}
