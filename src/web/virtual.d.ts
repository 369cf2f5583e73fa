/** Made by scripts/tile-art/plugin.ts. */
declare module 'virtual:tiles/*' {
  const faces: import('./tiles/face.ts').TileSet
  export default faces
}

/** Made by scripts/lettering/plugin.ts. */
declare module 'virtual:lettering.css' {}
