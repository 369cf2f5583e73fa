import '../ui/card.css'
import { inLanguage, type Phrasebook, pickLanguage } from '../../formats/phrase.ts'
import { listen, together } from '../browser/listen.ts'

const text = {
  title: ['Something went wrong', '出了点问题', '發生了問題'],
  saved: [
    'Your game and records were saved as you played.',
    '别担心，进度和成绩都存着。',
    '別擔心，進度和成績都存著。',
  ],
  back: ['Back to my game', '回到游戏', '回到遊戲'],
} satisfies Phrasebook

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), { className })
  made.append(...children)
  return made
}

/** Plain DOM that reads nothing stored, since whatever failed may be the interface or the storage. */
function showCrash(error: unknown): void {
  if (document.querySelector('[data-dialog="crash"]')) return
  const language = pickLanguage([document.documentElement.lang])
  const title = inLanguage(text.title, language)
  const back = element('button', 'button primary', inLanguage(text.back, language))
  back.dataset.action = 'recover'
  back.onclick = (): void => {
    // By way of the home screen, in case it is this screen that cannot be shown.
    history.replaceState(null, '', '#/')
    location.reload()
  }
  const cause = element('p', 'note', String(error).slice(0, 200))
  const body = element(
    'div',
    'dialog-body stack',
    element('h2', '', title),
    element('p', '', inLanguage(text.saved, language)),
    back,
    cause,
  )
  const dialog = document.body.appendChild(element('dialog', 'card dialog', body))
  dialog.dataset.dialog = 'crash'
  dialog.setAttribute('aria-label', title)
  dialog.onclose = (): void => dialog.showModal()
  dialog.showModal()
  // Stopping play opens the pause menu, perhaps later, and the last dialog to open covers the others.
  new MutationObserver((changes) => {
    if (changes.some(({ target }) => target !== dialog)) dialog.close()
  }).observe(document.body, { subtree: true, attributeFilter: ['open'] })
}

/** Turns any error that nothing else caught into a way back. `stopPlay` keeps the clock from running behind it. */
export function catchCrashes(stopPlay: () => void): () => void {
  function crash(error: unknown): void {
    try {
      stopPlay()
    } catch {
      // The last save, a second old at most, will have to do.
    }
    showCrash(error)
  }
  return together(
    // An event without an error is the browser's own notice, such as that of a resize loop.
    listen<ErrorEvent>(window, 'error', ({ error }) => error && crash(error)),
    listen<PromiseRejectionEvent>(window, 'unhandledrejection', ({ reason }) => crash(reason)),
  )
}
