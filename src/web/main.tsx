// Ahead of the code, where gzip need not share its tables between the two: that saves nearly 1 kB.
import 'virtual:tiles/seasons'
import './browser/polyfills.ts'
import 'virtual:lettering.css'
import './ui/base.css'
import { startApp } from './app/App.tsx'
import { keepLineEnds } from './ui/line-ends.ts'

// index.html has tested the browser, and shows a notice if it is too old or fails before this point.
const { dataset } = document.documentElement
if (dataset.start !== 'too-old') {
  dataset.start = 'done'
  keepLineEnds()
  void startApp()
}
