import { Resvg } from '@resvg/resvg-wasm'
import { TOUCH_ICON } from '../../src/web/app/offline/release.ts'
import { MA_SHAN_ZHENG } from '../lettering/typefaces.ts'
import { outlinesOf } from '../tile-art/glyphs.ts'
import { picture, toDataUrl } from '../tile-art/picture.ts'

const LINK = '连'

function gradient(id: string, top: string, bottom: string): string {
  return `<linearGradient id="${id}" x2=".3" y2="1"><stop stop-color="${top}"/><stop offset="1" stop-color="${bottom}"/></linearGradient>`
}

/** A cinnabar seal on an ivory tile with a jade back, in a square of 512. */
async function sealedTile(): Promise<string> {
  const outline = await outlinesOf(MA_SHAN_ZHENG, LINK)
  return `${gradient('ivory', '#fffdf6', '#f0e3c2')}${gradient('cinnabar', '#cc4127', '#a32a17')}
    <rect x="44" y="60" width="424" height="436" rx="76" fill="#2f8466"/>
    <rect x="44" y="40" width="424" height="428" rx="76" fill="#d6c497"/>
    <rect x="45.5" y="17.5" width="421" height="425" rx="75" fill="url(#ivory)" stroke="#d6c497" stroke-width="3"/>
    <g transform="rotate(-3 256 230)">
      <path fill="url(#cinnabar)" d="M134 72q120-6 246-1q33 2 35 35q5 126 0 250q-2 32-34 33q-126 5-250 0q-32-2-34-34q-4-124 1-249q2-32 36-34z"/>
      <rect x="114" y="88" width="284" height="284" rx="22" fill="none" stroke="#fff8ea" stroke-width="5" stroke-linecap="round" stroke-dasharray="330 12 250 9 300 14" opacity=".8"/>
      <path d="${outline(LINK, 256, 230, 236)}" fill="#fff8ea" stroke="#fff8ea" stroke-width="4" stroke-linejoin="round"/>
    </g>`
}

/** Fills the square, for systems that cut an icon to their own shape. */
function onGround(tile: string, scale: number): string {
  return `${gradient('ground', '#24604c', '#123328')}<rect width="512" height="512" fill="url(#ground)"/>
    <g transform="translate(256 256) scale(${scale}) translate(-256 -256)">${tile}</g>`
}

function png(body: string, side: number): Uint8Array {
  const svg = picture([0, 0, 512, 512], body, 2)
  return new Resvg(svg, { fitTo: { mode: 'width', value: side } }).render().asPng()
}

export const APP_ICONS = [
  { src: 'icon-192.png', sizes: '192x192', type: 'image/png', purpose: 'any' },
  { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'any' },
  { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
] as const

type IconFile = (typeof APP_ICONS)[number]['src'] | typeof TOUCH_ICON

export async function drawIcons(): Promise<Record<IconFile, Uint8Array>> {
  const tile = await sealedTile()
  return {
    'icon-192.png': png(tile, 192),
    'icon-512.png': png(tile, 512),
    // A mask may cut away everything outside the middle circle of four fifths.
    'icon-maskable.png': png(onGround(tile, 0.69), 512),
    [TOUCH_ICON]: png(onGround(tile, 0.8), 180),
  }
}

/** The seal alone, which is all that a tab has room for. At that size the system's own type does as well as a brush. */
export function faviconUrl(): string {
  const seal = `<rect width="96" height="96" rx="18" fill="#b8341f"/>
    <text x="48" y="74" font-size="72" font-weight="700" text-anchor="middle" fill="#fff8ea">${LINK}</text>`
  return toDataUrl(picture([0, 0, 96, 96], seal, 0))
}
