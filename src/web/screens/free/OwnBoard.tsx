import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { readBoardFile } from '../../../formats/board-file.ts'
import { decodeText } from '../../../formats/decode-text.ts'
import type { Slide } from '../../../rules/slide.ts'
import { bytesOf } from '../../files.ts'
import { t } from '../../i18n/translate.ts'
import { start } from '../../play/runs.ts'
import { useAttempt } from '../../ui/attempt.ts'
import { Button } from '../../ui/Button.tsx'
import { FileButton } from '../../ui/FileButton.tsx'
import { Field } from '../../ui/fields.tsx'
import { Problem } from '../../ui/Problem.tsx'
import { text } from './text.ts'

export function OwnBoard({ slide }: { readonly slide: Slide }): JSX.Element {
  const typed = useSignal('')
  const attempt = useAttempt()
  const play = (boardText: string): void => start({ mode: 'free', slide, board: readBoardFile(boardText) })
  return (
    <details class="more">
      <summary>{t(text.ownBoard)}</summary>
      <div class="stack">
        <Field label={text.boardText}>
          <textarea
            class="board-text"
            rows={5}
            wrap="off"
            spellcheck={false}
            placeholder={'A B . C\nC # B A'}
            value={typed.value}
            onInput={(event) => {
              typed.value = event.currentTarget.value
            }}
          />
        </Field>
        <Problem error={attempt.error.value} />
        <div class="button-pair">
          <Button
            icon="play"
            label={text.playText}
            action="play-text"
            onClick={() => attempt.run(() => play(typed.value))}
          />
          <FileButton
            label={text.openFile}
            onFile={(file) => attempt.run(async () => play(decodeText(await bytesOf(file)).text))}
          />
        </div>
      </div>
    </details>
  )
}
