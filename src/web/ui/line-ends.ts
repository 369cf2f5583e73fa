import { type ComponentChildren, h, options } from 'preact'

/** A last Chinese character and the one before it, with their punctuation. */
const TAIL = /\S\p{P}?\s?\p{sc=Han}\p{P}{0,3}$/u
/** These can hold no HTML. */
const PLAIN = /^(option|text|title)/

function withTail(child: ComponentChildren): ComponentChildren {
  if (typeof child !== 'string') return child
  const at = child.search(TAIL)
  // One element, so that a flex parent sees one item, of a name that no style selects. The key has it
  // replaced whole, or a live region would read out only the half that changed.
  return at > 0 ? h('text-run', { key: child }, child.slice(0, at), h('nobr', null, child.slice(at))) : child
}

/**
 * Keeps the last character of any Chinese text from standing alone on a line. The oldest browsers lack
 * `text-wrap: pretty`, and a word joiner would go along with whatever is copied.
 */
export function keepLineEnds(): void {
  const next = options.vnode
  options.vnode = (vnode): void => {
    const { type, props } = vnode
    if (typeof type === 'string' && !PLAIN.test(type) && props.children)
      props.children = Array.isArray(props.children) ? props.children.map(withTail) : withTail(props.children)
    next?.(vnode)
  }
}
