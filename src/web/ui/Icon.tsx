import type { JSX } from 'preact'

/** Line drawings on a 24×24 grid. */
const ICONS = {
  play: 'M8 5v14l11-7z',
  pause: 'M8.5 5v14M15.5 5v14',
  hint: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 20.5h4',
  shuffle: 'M3 7h3c6 0 5 10 11 10h4M3 17h3c2 0 3-1 4-2.5M21 7h-4c-2 0-3 1-4 2.5M18 4l3 3-3 3M18 14l3 3-3 3',
  restart: 'M5 9a8 8 0 1 1-.7 5M4 4v5h5',
  back: 'M14.5 5l-7 7 7 7',
  next: 'M9.5 5l7 7-7 7',
  home: 'M2.5 10C7 9.5 10 7 12 4c2 3 5 5.5 9.5 6M6 10v10h12V10M10 20v-5h4v5',
  heroes: 'M8 4h8v6a4 4 0 0 1-8 0zM8 6H4c0 3 1.5 5 4 5M16 6h4c0 3-1.5 5-4 5M12 14v5M8 20h8',
  help: 'M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 1-1 1.7M12 16.8v.2',
  settings: 'M4 7h8M16 7h4M4 17h4M12 17h8M14 5a2 2 0 1 0 .01 0M10 15a2 2 0 1 0 .01 0',
  about: 'M12 3a9 9 0 1 0 .01 0M12 11v6M12 7.5v.2',
  more: 'M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0',
  album: 'M12 7C10 5 6 5 3 5v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v13',
  players: 'M12 4a4 4 0 1 0 .01 0M4 20c1-7 15-7 16 0',
  flag: 'M6 21V4c4-2 7 3 13 0v9c-6 3-9-2-13 0',
  globe: 'M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18',
  music: 'M9 17V6l10-2v11M6.5 14.5a2.5 2.5 0 1 0 .01 0M16.5 12.5a2.5 2.5 0 1 0 .01 0',
  musicOff: 'M9 17V9M9 6l10-2v11M6.5 14.5a2.5 2.5 0 1 0 .01 0M3 3l18 18',
  undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10H9',
  redo: 'M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h5',
  rewind: 'M12 6l-7 6 7 6M19 6l-7 6 7 6',
  review: 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L21 21',
  advice: 'M9 8L7 3h10l-2 5zM9 8C2 13 3 21 12 21s10-8 3-13M12 12l2.5 2.5L12 17l-2.5-2.5z',
  open: 'M3 19V5h6l2 3h10v11z',
  zoomIn: 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L21 21M8 10.5h5M10.5 8v5',
  zoomOut: 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L21 21M8 10.5h5',
  fullScreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  send: 'M21 3L3 10.5l7.5 3 3 7.5zM21 3L10.5 13.5',
  save: 'M12 4v11M7.5 10.5L12 15l4.5-4.5M4 16v4h16v-4',
  brush: 'M20 4l-9 9M11 13c-3-1-5 1-5 3s-1 3-2 3c4 2 9 0 7-6',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  close: 'M6 6l12 12M18 6L6 18',
} as const

export type IconName = keyof typeof ICONS

export function Icon({ name }: { readonly name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  )
}
