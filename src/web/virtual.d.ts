/** Made by scripts/tile-art/plugin.ts. */
declare module 'virtual:tiles/*' {
  const faces: readonly import('./board/face.ts').BuiltFace[]
  export default faces
}

/** The faces of spring, summer, autumn and winter. */
declare module 'virtual:tiles-by-season' {
  const seasons: readonly import('./board/face.ts').TileSet[]
  export default seasons
}

/** Made by scripts/lettering/plugin.ts. */
declare module 'virtual:lettering.css' {}
declare module 'virtual:pinyin.css' {}

/** Made by scripts/paintings/plugin.ts. Import it lazily, and read a `src` only to show it: that paints it. */
declare module 'virtual:paintings' {
  export const PAINTINGS: Readonly<Record<string, import('../../scripts/paintings/index.ts').Painting>>
}
