/* Each mark's emblem, as SVG in a square of 100. They carry their own colours, so they read on ivory, paper and night. */

const INK = '#2a2620'
const CREAM = '#fff8ea'
const RED = '#c8321e'
const GOLD = '#f0bb3c'
const BRONZE = '#7a4f0a'
const LEAF = '#3f9168'
const DEEP_LEAF = '#1c5a41'

export function shape(d: string, fill: string, stroke = 'none', width = 3): string {
  return `<path d="${d}" fill="${fill}" stroke="${stroke}" stroke-width="${width}"/>`
}

export function line(d: string, stroke: string, width = 3): string {
  return shape(d, 'none', stroke, width)
}

export function disc(x: number, y: number, r: number, fill: string, stroke = 'none', width = 3): string {
  return `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}" stroke="${stroke}" stroke-width="${width}"/>`
}

/** A number whose middle is at (`x`, `y`), or `instead` where there is none to show. */
function numeral(value: number, x: number, y: number, fill: string, instead: string): string {
  if (!value) return instead
  const size = value > 9 ? 52 : 64
  const spot = `x="${x}" y="${y + size * 0.36}" text-anchor="middle"`
  return `<text ${spot} font-size="${size}" font-weight="700" letter-spacing="${value > 9 ? -3 : 0}" fill="${fill}">${value}</text>`
}

/** Pale and pointed with a dark number, where a lantern is dark and square-shouldered with a pale one. */
export function bud(value: number): string {
  return (
    shape('M50-4C58 14 87 28 87 57 87 78 70 90 50 90S13 78 13 57C13 28 42 14 50-4Z', '#ffe9ef', '#b23a6b') +
    shape('M50-2C55 9 64 16 72 26 58 19 42 19 28 26 36 16 45 9 50-2Z', '#ee86aa') +
    shape(
      'M50 101C22 102 0 86-2 52 12 76 32 82 50 87 68 82 88 76 102 52 100 86 78 102 50 101Z',
      LEAF,
      DEEP_LEAF,
    ) +
    numeral(value, 50, 53, '#8a1747', line('M24 36C46 42 62 60 64 84M76 36Q62 41 52 53', '#d9628f', 4))
  )
}

export function swallow(): string {
  return (
    disc(50, 50, 47, '#e3f3ee', '#2f6f8f', 4) +
    shape(
      'M86 22 76 21C70 16 62 19 59 27 46 14 26 12 8 20 26 24 38 32 46 44L36 56 6 70 34 65 27 94 46 65 56 56C68 64 74 76 76 92 86 74 84 54 72 40 77 36 79 31 78 27Z',
      '#1b2a4a',
    ) +
    shape('M72 37C66 49 56 56 44 61 50 50 58 41 66 33Z', '#fff') +
    shape('M78 27C79 32 76 37 71 40L66 33Z', RED) +
    disc(70, 25, 2, '#fff')
  )
}

export function stream(): string {
  const wave = (y: number): string => `M16 ${y}q8.5-12 17 0t17 0 17 0 17 0`
  return (
    `<rect x="4" y="8" width="92" height="84" rx="24" fill="#4f9fd4" stroke="#1f5f94" stroke-width="3"/>` +
    line(wave(31) + wave(51) + wave(71), '#eaf7ff', 5)
  )
}

/** Turns what points right to the way of a current's value. */
export function pointing(way: number, art: string): string {
  return `<g transform="rotate(${(way - 1) * 90} 50 50)">${art}</g>`
}

export function current(way: number): string {
  return (
    `<rect x="6" y="6" width="88" height="88" rx="24" fill="#23a39a" stroke="#0d5f5c" stroke-width="3"/>` +
    pointing(way || 1, line('M25 28Q32 42 46 50 32 58 25 72M54 28Q61 42 75 50 61 58 54 72', '#effffb', 9))
  )
}

/** Lit, it spreads its wings in a ball of light. Dark, it rests with them folded, against the night. */
export function firefly(isLit: boolean): string {
  const [sky, rim, tail, wing, limb] = isLit
    ? ['#f6ff7a', '#6f8a00', '#ffb800', '#33391c', INK]
    : ['#1d2547', '#93a0cc', '#4a547c', '#8f9bc4', '#8f9bc4']
  const wings = [1, -1].map(
    (side) =>
      `<g transform="rotate(${side * (isLit ? 48 : 8)} 50 36)">${shape('M50 34C38 42 39 62 50 72 61 62 62 42 50 34Z', wing, sky, 2)}</g>`,
  )
  return (
    (isLit ? disc(50, 50, 66, '#e4ff3d4d') + disc(50, 50, 56, '#eeff5ca6') : '') +
    disc(50, 50, 46, sky, rim, 4) +
    shape('M50 36C34 48 30 84 50 88 70 84 66 48 50 36Z', tail, isLit ? BRONZE : 'none', 2.5) +
    (isLit ? disc(50, 72, 9, '#fff') : '') +
    wings.join('') +
    line('M47 24Q43 14 34 15M53 24Q57 14 66 15', limb, 3.5) +
    disc(50, 30, 9, isLit ? RED : limb)
  )
}

export function ice(): string {
  const arm = 'M50 22V78M41 27l9 9 9-9M41 73l9-9 9 9'
  return (
    shape('M50 3 91 26V74L50 97 9 74V26Z', '#a9dcf2', '#3583b5', 4) +
    shape('M50 6 12 28V72Z', '#dff5ff') +
    [0, 60, 120]
      .map((turn) => `<g transform="rotate(${turn} 50 50)">${line(arm, '#1f6aa0', 4.5)}</g>`)
      .join('')
  )
}

export function firecracker(): string {
  return (
    `<g transform="rotate(32 42 60)">` +
    line('M42 26C42 16 44 12 48 8', BRONZE, 5) +
    `<rect x="21" y="24" width="42" height="70" rx="7" fill="${RED}" stroke="#6d150a" stroke-width="3.5"/>` +
    shape('M23 32H61V41H23ZM23 77H61V86H23ZM42 48 53 59 42 70 31 59Z', GOLD) +
    '</g>' +
    shape('M78 1 83 12 96 8 89 20 99 29 85 30 83 43 75 32 63 35 68 23 58 14 72 13Z', '#ffd23e', '#d2560f') +
    disc(78, 22, 4, '#fff')
  )
}

export function gate(): string {
  return (
    shape('M5 20H95V96H5Z', '#f4efe2', '#6b6557', 2.5) +
    shape('M6 84H94V95H6Z', '#a9aca6') +
    disc(50, 60, 33, '#a82a18', '#59636a', 6) +
    line('M50 30V90', '#4d0f07') +
    line('M33 42h0M33 78h0M67 42h0M67 78h0M27 60h0M73 60h0', GOLD, 5) +
    disc(50, 60, 13, GOLD, BRONZE, 2.5) +
    shape('M50 52a4 4 0 0 1 2 7.5L54 68H46L48 59.5A4 4 0 0 1 50 52Z', INK) +
    shape('M1 10Q10 13 15 4H85Q90 13 99 10 97 22 88 23H12Q3 22 1 10Z', '#44525c', '#93a2ab', 1.5) +
    line('M26 9l-2 10M38 9l-1 10M50 9v10M62 9l1 10M74 9l2 10', '#93a2ab', 2)
  )
}

export function key(): string {
  const outline = 'M44 44 74 74M64 64 54 74M75 75 65 85'
  return (
    disc(50, 50, 47, '#34424c', '#c99a2e', 4) +
    `<g transform="translate(0 -3)">${line(outline, '#ffd75e', 9)}${disc(36, 37, 14, 'none', '#ffd75e', 9)}</g>`
  )
}

export function rabbit(): string {
  const fur = (d: string): string => shape(d, '#fff', '#2b6a55', 2.5)
  return (
    disc(50, 52, 46, '#f8dd8a', '#c99a2e', 2) +
    disc(13, 76, 9, '#fff', '#2b6a55', 2.5) +
    fur('M68 38C60 26 58 8 66 3 76 8 78 26 75 38Z') +
    fur(
      'M30 95C10 92 12 52 44 51L55 50C55 38 66 32 76 35 86 38 94 48 92 56 90 63 82 66 76 67 77 76 76 82 74 87 83 88 83 95 77 95Z',
    ) +
    fur('M63 42C50 36 37 20 41 9 54 8 66 26 69 38') +
    shape('M62 35C54 29 48 22 46 15 54 18 60 27 62 35Z', '#f2a3b0') +
    line('M36 68C50 66 56 78 50 87 59 87 61 92 59 95', '#2b6a55', 2.5) +
    line('M56 54Q62 66 75 68', LEAF, 5) +
    disc(78, 48, 3.6, RED) +
    disc(91, 54, 2.2, '#e57f92') +
    disc(70, 73, 4, GOLD, BRONZE, 1.5)
  )
}

function grain(x: number, y: number, turn: number, size: number): string {
  const husk = shape('M0 0C-8-5-8-14 0-21 8-14 8-5 0 0Z', GOLD, BRONZE, 2.4 / size)
  return `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${size})">${husk}</g>`
}

function sheaf(): string {
  const pairs = [22, 35, 48].map((y) => grain(50, y + 4, -36, 0.85) + grain(50, y + 4, 36, 0.85))
  const ear =
    line('M50 40V97', BRONZE, 7) + line('M50 40V97', GOLD, 3) + grain(50, 20, 0, 0.85) + pairs.join('')
  const ears = [-32, 32, 0].map((turn) => `<g transform="rotate(${turn} 50 74)">${ear}</g>`)
  return ears.join('') + line('M42 74H58', RED, 9)
}

/** With a number, an ear of rice bows round it. */
export function harvest(value: number): string {
  if (!value) return sheaf()
  const ear = [
    grain(24, 92, -80, 1.2),
    grain(14, 74, -50, 1.2),
    grain(14, 54, -25, 1.2),
    grain(22, 37, -5, 1.2),
    grain(34, 26, 25, 1.2),
    grain(51, 21, 55, 1.2),
    grain(69, 22, 85, 1.2),
  ]
  const [paper, edge, ink] = value === 1 ? [RED, '#6d150a', '#fff'] : ['#ffe08a', BRONZE, '#4a2c00']
  return ear.join('') + disc(57, 60, 38, paper, edge, 3.5) + numeral(value, 57, 60, ink, '')
}

export function lantern(value: number, isGlowing: boolean): string {
  const [paper, rib, trim] = isGlowing ? ['#e5361c', '#ff9b4d', '#ffd23e'] : ['#7c2a20', '#9c4a38', '#d2a548']
  return (
    (isGlowing ? disc(50, 48, 66, '#ffc83d40') + disc(50, 48, 56, '#ffd65a99') : '') +
    line('M38 90V104M50 90V108M62 90V104', isGlowing ? RED : paper, 7) +
    `<rect x="9" y="11" width="82" height="72" rx="24" fill="${paper}" stroke="#4d0f07" stroke-width="3"/>` +
    line('M27 16Q14 47 27 78M73 16Q86 47 73 78', rib) +
    shape('M12 2Q24 6 32 0H68Q76 6 88 2L78 16H22ZM24 79H76L70 92H30Z', trim, BRONZE, 2.5) +
    numeral(value, 50, 47, CREAM, line('M43 18Q37 47 43 77M57 18Q63 47 57 77', rib))
  )
}
