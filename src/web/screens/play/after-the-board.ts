// What play needs only once the board is on screen, gathered so that one request fetches it all.
export { Banner } from './Banner.tsx'
export { Dialogs } from './Dialogs.tsx'
export { Elsewhere } from './Elsewhere.tsx'
