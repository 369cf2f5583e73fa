import './polyfills.ts'
import 'virtual:lettering.css'
import './styles/theme.css'
import './styles/base.css'
import { render } from 'preact'
import { App } from './App.tsx'
import { followAppearance } from './appearance.ts'
import { catchCrashes } from './crash.ts'
import { loadTheRest } from './offline/load-the-rest.ts'
import { followTileSet } from './play/faces.ts'
import { giveFeedback } from './play/feedback.ts'
import { followOtherTabs, pause } from './play/session.ts'
import { followRoute } from './router.ts'
import { openHandout } from './screens/lists/handout.ts'
import { listenForIncoming } from './screens/open/incoming.ts'
import { openShelf } from './storage/shelf.ts'
import { listenForShortcuts } from './ui/shortcuts.ts'

// index.html has tested the browser, and shows a notice if it is too old or fails before this point.
const { dataset } = document.documentElement
if (dataset.start !== 'too-old') {
  dataset.start = 'done'
  catchCrashes(pause)
  void openShelf().then(() => {
    followAppearance()
    followRoute()
    followTileSet()
    followOtherTabs()
    giveFeedback()
    listenForIncoming()
    listenForShortcuts()
    openHandout()
    render(<App />, document.getElementById('app')!)
    loadTheRest()
  })
}
