import 'virtual:lettering.css'
import './styles/theme.css'
import './styles/base.css'
import { render } from 'preact'
import { App } from './App.tsx'
import { followAppearance } from './appearance.ts'
import { followTileSet } from './play/faces.ts'
import { giveFeedback } from './play/feedback.ts'
import { followRoute } from './router.ts'
import { listenForIncoming } from './screens/open/incoming.ts'
import { listenForShortcuts } from './ui/shortcuts.ts'

followAppearance()
followRoute()
followTileSet()
giveFeedback()
listenForIncoming()
listenForShortcuts()
render(<App />, document.getElementById('app')!)
