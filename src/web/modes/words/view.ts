import { verbatim } from '../../../formats/phrase.ts'
import { pictureOf, sideText } from '../../../game/word-list.ts'
import { answersOf, sideShown, type WordsStage, withResult } from '../../../modes/words/words.ts'
import { go } from '../../browser/router.ts'
import { daysSince1970 } from '../../browser/system.ts'
import type { ModeView } from '../../play/mode-view.ts'
import { lazyFrom } from '../../ui/lazy.tsx'
import { lettering, packedList } from './names.ts'

const page = lazyFrom(() => import('./page.tsx'))
const part = lazyFrom(() => import('./parts.tsx'))

const composer = lazyFrom(() => import('./lists/Composer.tsx'))
const classPage = lazyFrom(() => import('./lists/class/ClassPage.tsx'))

/** Its label would give the answer away, so that is seen only if the picture does not come. */
async function drawPicture(face: HTMLElement, source: string): Promise<void> {
  face.style.color = '#0000'
  await import('../../pictures/faces.ts').then(
    (faces) => faces.drawPicture(face, source),
    () => {},
  )
  face.style.color = ''
}

export const view: ModeView<WordsStage> = {
  lettering,
  Help: page('Help'),
  routes: {
    words: page('WordsPage'),
    list: lazyFrom(() => import('./lists/ListPage.tsx'))('ListPage'),
    handout: lazyFrom(() => import('./lists/Arrival.tsx'))('HandoutPage'),
    class: classPage('ClassPage'),
  },
  opens: { words: composer('OpenedWords'), homework: classPage('OpenedHomework') },
  // An exported page begins in its list. An address that names a screen, as after a reload, keeps it.
  onLoad: () => !location.hash && packedList() && go('handout'),
  upNext: (store) => ({
    details: [],
    stage: async () => (await import('./rounds.ts')).roundOfLastList(store),
  }),
  details: ({ listName, lesson }) => (lesson ? [listName, lesson.name] : [listName]).map(verbatim),
  faces: (stage) => (kind, tile) => {
    const side = sideShown(stage, kind, tile)
    const picture = pictureOf(side)
    return {
      name: sideText(side),
      reverse: !stage.fronts.includes(tile),
      draw: (face) =>
        picture
          ? drawPicture(face, picture.source)
          : import('../side-lettering.ts').then(
              (module) => module.letterTile(face, side, stage.entries),
              () => {},
            ),
    }
  },
  fit: () => 'text',
  blocked: ['Right! But the way is blocked for now', '答对了！只是路被挡住了', '答對了！只是路被擋住了'],
  onFinished: (store, stage, state) => {
    const before = store.learning.latest()[stage.listId]
    void import('./homework/tries.ts').then(({ noteTry }) => noteTry(store, stage, state, before))
    store.learning.update((all) => ({
      ...all,
      [stage.listId]: withResult(all[stage.listId] ?? {}, answersOf(stage, state), daysSince1970()),
    }))
  },
  Intro: part('NewWords'),
  Banner: part('Tutor', { optional: true }),
  Outcome: part('RoundOutcome'),
  Defeat: part('RoundResult'),
}
