import './challenge.css'
import type { JSX } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { writeCode } from '../../../formats/code.ts'
import type { Phrase } from '../../../formats/phrase.ts'
import { playOnly, type Replay, replayFormat } from '../../../formats/replay.ts'
import type { Game } from '../../../game/game.ts'
import { tidyName } from '../../../game/records.ts'
import { common } from '../../i18n/common.ts'
import { t } from '../../i18n/translate.ts'
import { useStore } from '../../play/games.ts'
import { PlayerNameField } from '../../play/heroes.tsx'
import type { PartProps } from '../../play/mode-view.ts'
import { Button } from '../../ui/Button.tsx'
import { Dialog, useMark } from '../../ui/cards.tsx'
import { Field } from '../../ui/fields.tsx'
import { Problem } from '../../ui/Problem.tsx'
import { CopyCode, type FileToSave, SaveButton } from '../../ui/transfer.tsx'
import { lettering } from './names.ts'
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
function SendDialog({ game, onClose }: SendDialogProps): JSX.Element {
  const { records } = useStore()
  const played = useMemo(() => playOnly(game), [game])
  const [name, setName] = useState(records.value.lastName)
  const ref = useMark<HTMLParagraphElement>('dialog:not([data-dialog=challenge])', 'data-covered')

  function rename(typed: string): void {
    setName(typed)
    records.update((all) => ({ ...all, lastName: tidyName(typed) }))
  }

  return (
    <Dialog name="challenge" title={lettering.title} onClose={onClose}>
      <p ref={ref} class="soft">
        {t(text.howToSend)}
      </p>
      <PlayerNameField label={text.yourName} value={name} onInput={rename} />
      <Ways replay={{ name, game: played }} />
      <Button look="quiet" icon="back" label={common.back} keys="Escape" action="back" onClick={onClose} />
    </Dialog>
  )
}

const LABEL: Phrase = ['Challenge a friend', '向朋友发起挑战', '向朋友發起挑戰']

export function ChallengeButton({ run }: PartProps): JSX.Element | null {
  const [isSending, setSending] = useState(false)
  if (run.mode.needsItsStage) return null
  return (
    <>
      <Button look="quiet" icon="send" label={LABEL} action="challenge" onClick={() => setSending(true)} />
      {isSending && <SendDialog game={run.game} onClose={() => setSending(false)} />}
    </>
  )
}
