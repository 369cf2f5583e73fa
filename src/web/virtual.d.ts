/** Made by scripts/tile-art/plugin.ts. */
declare module 'virtual:tiles/*' {
  const faces: readonly import('./board/face.ts').BuiltFace[]
  export default faces
}

/** Made by scripts/lettering/plugin.ts. */
declare module 'virtual:lettering.css' {}
declare module 'virtual:pinyin.css' {}
