import './challenge.css'
import type { JSX } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { writeCode } from '../../../formats/code.ts'
import { playOnly, type Replay, replayFormat } from '../../../formats/replay.ts'
import type { Game } from '../../../game/game.ts'
import { tidyName } from '../../../game/heroes.ts'
import { common } from '../../i18n/common.ts'
import { titles } from '../../i18n/titles.ts'
import { t } from '../../i18n/translate.ts'
import { changeRecords, records } from '../../storage/records.ts'
import { Button } from '../../ui/Button.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { Field } from '../../ui/fields.tsx'
import { Problem } from '../../ui/Problem.tsx'
import { type FileToSave, SaveButton } from '../../ui/SaveButton.tsx'
import { useMark } from '../../ui/use-mark.ts'
import { PlayerNameField } from '../heroes/PlayerNameField.tsx'
import { CopyCode } from '../open/CopyCode.tsx'
import { text } from './text.ts'

const FILE_NAME = 'lianliankan-challenge.txt'

function Ways({ replay }: { readonly replay: Replay }): JSX.Element {
  let code: string
  try {
    code = writeCode(replayFormat, replay)
  } catch (error) {
    return <Problem error={error} />
  }
  const file = (): FileToSave => ({ name: FILE_NAME, text: `${t(text.fileHeading)}\n${code}\n` })
  return (
    <>
      <Field label={text.code}>
        <textarea
          class="challenge-code"
          readOnly
          rows={1}
          wrap="off"
          value={code}
          onFocus={(event) => event.currentTarget.select()}
        />
      </Field>
      <CopyCode code={code} />
      <SaveButton icon="save" label={text.saveFile} action="save-file" makeFile={file} />
      <p class="note">{t(text.howToOpen)}</p>
    </>
  )
}

interface SendDialogProps {
  readonly game: Game
  readonly onClose: () => void
}

/** Lies over the dialog of a cleared board, and leaves the run as it is. */
export function SendDialog({ game, onClose }: SendDialogProps): JSX.Element {
  const played = useMemo(() => playOnly(game), [game])
  const [name, setName] = useState(records.peek().lastName)
  const ref = useMark<HTMLParagraphElement>('dialog:not([data-dialog=challenge])', 'data-covered')

  function rename(typed: string): void {
    setName(typed)
    changeRecords((all) => ({ ...all, lastName: tidyName(typed) }))
  }

  return (
    <Dialog name="challenge" title={titles.challenge}>
      <p ref={ref} class="soft">
        {t(text.howToSend)}
      </p>
      <PlayerNameField label={text.yourName} value={name} onInput={rename} />
      <Ways replay={{ name, game: played }} />
      <Button look="quiet" icon="back" label={common.back} keys="Escape" action="back" onClick={onClose} />
    </Dialog>
  )
}
