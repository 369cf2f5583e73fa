// These run inside the page, so each stands alone.

export interface Sight {
  /** The text of the crash dialog. */
  readonly crash: string | null
  readonly blank: boolean
  /** The mode whose screen this is. */
  readonly mode: string | null
  readonly dialog: string | null
  /** Tiles of a game can be pressed. */
  readonly playable: boolean
}

export function look(): Sight {
  const dialog = [...document.querySelectorAll<HTMLElement>('dialog[open]')].at(-1)
  const main = document.querySelector('main')
  return {
    crash: document.querySelector('[data-dialog="crash"]')?.textContent ?? null,
    blank: !dialog && !(main?.offsetHeight && main.textContent),
    mode: /^#\/play\/(\w+)/.exec(location.hash)?.[1] ?? null,
    dialog: dialog?.dataset.dialog ?? null,
    playable:
      !dialog && !document.querySelector('[data-review]') && !!document.querySelector('.play [data-kind]'),
  }
}

export interface Target {
  readonly x: number
  readonly y: number
  readonly name: string
}

/** Brings into view one of the reachable elements that match, chosen by a `roll` from 0 up to 1. */
export function aim([selector, roll]: readonly [string, number]): Target | null {
  for (const animation of document.getAnimations()) {
    if (animation.effect!.getTiming().iterations !== Number.POSITIVE_INFINITY) animation.finish()
  }
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document
  const all = [...scope.querySelectorAll<HTMLElement>(selector)].filter(
    (each) => each.checkVisibility() && !each.matches(':disabled'),
  )
  const chosen = all[Math.floor(roll * all.length)]
  if (!chosen) return null
  chosen.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' })
  const box = chosen.getBoundingClientRect()
  const name =
    chosen.dataset.action ?? chosen.ariaLabel ?? (chosen.textContent.slice(0, 30) || chosen.localName)
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, name }
}
