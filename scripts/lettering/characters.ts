import { parseSync, Visitor } from 'vite'
import { LANGUAGES, type Language } from '../../src/formats/phrase.ts'

interface Span {
  readonly start: number
  readonly end: number
}

/**
 * The text that a phrasebook's source can show in each language. It is read, not run, so that every
 * branch of a function counts. A string outside any phrase (a table of numerals, say) counts for all.
 */
export function textByLanguage(source: string): Record<Language, string> {
  const { program, errors } = parseSync('phrasebook.ts', source)
  if (errors[0]) throw new Error(`The titles do not parse: ${errors[0].message}`)

  const text: Record<Language, string> = { en: '', 'zh-Hans': '', 'zh-Hant': '' }
  const translations: (Span & { language: Language })[] = []
  const collect = (piece: string, { start, end }: Span): void => {
    const outermost = translations.find((span) => span.start <= start && end <= span.end)
    for (const language of outermost ? [outermost.language] : LANGUAGES) text[language] += piece
  }

  new Visitor({
    ArrayExpression({ elements }) {
      if (elements.length !== LANGUAGES.length) return
      elements.forEach((element, position) => {
        if (element) translations.push({ ...element, language: LANGUAGES[position]! })
      })
    },
    Literal(node) {
      if (typeof node.value === 'string') collect(node.value, node)
    },
    TemplateElement(node) {
      collect(node.value.cooked ?? '', node)
    },
  }).visit(program)
  return text
}
