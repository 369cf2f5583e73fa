import { useLayoutEffect, useState } from 'preact/hooks'
import type { Encoding } from '../../../../formats/decode-text.ts'
import { readWords, type WordOptions, type Words } from '../../read.ts'

export interface WordsRead {
  /** The last answer stays while the next is awaited, so that the page does not jump. */
  readonly words: Words | null
  readonly error: unknown
  readonly isBusy: boolean
  /** Those that the file may be in, if that is unsure. They outlast the choice of one. */
  readonly encodings: readonly Encoding[]
}

export function useWords(input: File | string, options: WordOptions): WordsRead {
  const [read, setRead] = useState<Omit<WordsRead, 'isBusy'> & { readonly options?: WordOptions }>({
    words: null,
    error: null,
    encodings: [],
  })
  useLayoutEffect(() => {
    const wanted = new AbortController()
    readWords(input, options, wanted.signal).then(
      (words) => {
        const { encoding, otherEncodings = [] } = words.source
        const unsure = encoding && otherEncodings.length > 0 && [encoding, ...otherEncodings]
        setRead(({ encodings }) => ({ words, error: null, options, encodings: unsure || encodings }))
      },
      (error: unknown) => setRead(({ encodings }) => ({ words: null, error, options, encodings })),
    )
    return () => wanted.abort()
  }, [input, options])
  return { ...read, isBusy: read.options !== options }
}
