export function shape(fill: string, path: string): string {
  return `<path fill="${fill}" d="${path}"/>`
}

export function line(colour: string, width: number, path: string): string {
  return edged(colour, width, shape('none', path))
}

export function disc(fill: string, x: number, y: number, radius: number): string {
  return `<circle fill="${fill}" cx="${x}" cy="${y}" r="${radius}"/>`
}

export function oval(fill: string, x: number, y: number, across: number, down: number): string {
  return `<ellipse fill="${fill}" cx="${x}" cy="${y}" rx="${across}" ry="${down}"/>`
}

/** The parts, each with a rounded outline. */
export function edged(colour: string, width: number, ...parts: string[]): string {
  return `<g stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round">${parts.join('')}</g>`
}

export function placed(transform: string, ...parts: string[]): string {
  return `<g transform="${transform}">${parts.join('')}</g>`
}

/** The parts and their reflection in the line x = 0. */
export function mirrored(...parts: string[]): string {
  return parts.join('') + placed('scale(-1 1)', ...parts)
}

/** `count` copies of the part, turned evenly about the origin. */
export function around(count: number, part: string): string {
  return Array.from({ length: count }, (_, turn) => placed(`rotate(${(360 * turn) / count})`, part)).join('')
}

/** A glyph thickened by `weight`, so that its thin strokes survive on a small tile. */
export function inked(colour: string, weight: number, outline: string): string {
  return edged(colour, weight, shape(colour, outline))
}
