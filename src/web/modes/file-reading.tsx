import './file-reading.css'
import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { Encoding } from '../../formats/decode-text.ts'
import type { Glimpse } from '../../formats/open.ts'
import type { Phrasebook } from '../../formats/phrase.ts'
import { t } from '../i18n/translate.ts'
import { Problem, useAttempt } from '../ui/Problem.tsx'
import { chooseEncoding, read } from './read.ts'
import type { Results, Unsure } from './read-jobs.ts'

const text = {
  reading: ['Reading…', '正在读取…', '正在讀取…'],
  which: ['Which of these looks right?', '哪一行看起来是对的？', '哪一行看起來是對的？'],
  why: [
    'This file can be read in more than one way.',
    '这个文件有不止一种读法。',
    '這個檔案有不只一種讀法。',
  ],
  none: [
    'If none does, save the file again as UTF-8.',
    '如果都不对，请把文件另存为 UTF-8。',
    '如果都不對，請把檔案另存為 UTF-8。',
  ],
} satisfies Phrasebook

interface EncodingChoiceProps {
  readonly glimpses: readonly Glimpse[]
  readonly onChoose: (encoding: Encoding) => void
}

function EncodingChoice({ glimpses, onChoose }: EncodingChoiceProps): JSX.Element {
  const group = useRef<HTMLFieldSetElement>(null)
  useLayoutEffect(() => group.current?.focus(), [glimpses])
  return (
    <fieldset class="encoding-choice" ref={group} tabIndex={-1}>
      <legend>{t(text.which)}</legend>
      <p class="note">{t(text.why)}</p>
      {glimpses.map(({ encoding, line }) => (
        <button key={encoding} type="button" class="button plain" onClick={() => onChoose(encoding)}>
          <bdi>{line}</bdi>
        </button>
      ))}
      <p class="note">{t(text.none)}</p>
    </fieldset>
  )
}

export interface FileReading {
  /** Drops the reading under way, if there is one. */
  start(input: File | string): void
  /** That it is working, its question, or why the input was refused. */
  readonly status: JSX.Element
}

/** Reads a player's file or text for a page, asking about its encoding if need be. */
export function useFileReading<Name extends 'anything' | 'board'>(
  job: Name,
  onRead: (result: Exclude<Results[Name], Unsure>, input: File | string) => void,
): FileReading {
  const attempt = useAttempt()
  const isBusy = useSignal(false)
  const question = useSignal<{ readonly file: File; readonly glimpses: readonly Glimpse[] } | null>(null)
  const current = useRef<AbortController | null>(null)
  const latest = useRef(onRead)
  latest.current = onRead
  useLayoutEffect(() => () => current.current?.abort(), [])

  async function start(input: File | string, encoding?: Encoding): Promise<void> {
    current.current?.abort()
    current.current = new AbortController()
    const { signal } = current.current
    if (typeof input !== 'string') chooseEncoding(input, encoding)
    question.value = null
    isBusy.value = true
    await attempt.run(async () => {
      const result: Results['anything' | 'board'] = await read(job, input, {}, signal)
      if (result.type !== 'unsure') latest.current(result as Exclude<Results[Name], Unsure>, input)
      else if (typeof input !== 'string') question.value = { file: input, glimpses: result.glimpses }
    })
    isBusy.value = false
  }

  const asked = question.value
  return {
    start: (input) => void start(input),
    status: (
      <>
        {isBusy.value && (
          <p class="soft centred file-reading" role="status">
            {t(text.reading)}
          </p>
        )}
        {asked && (
          <EncodingChoice glimpses={asked.glimpses} onChoose={(choice) => void start(asked.file, choice)} />
        )}
        <Problem error={attempt.error.value} />
      </>
    ),
  }
}
