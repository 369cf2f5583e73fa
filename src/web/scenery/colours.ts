import { hex } from './brush.ts'

function channels(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16))
}

function mix(one: string, other: string, rule: (one: number, other: number) => number): string {
  const others = channels(other)
  return `#${channels(one)
    .map((channel, index) => hex(rule(channel, others[index]!)))
    .join('')}`
}

export function blend(from: string, to: string, share: number): string {
  return mix(from, to, (start, end) => start + (end - start) * share)
}

/** A pigment as it looks in coloured light. Unlike a blend with black, this keeps it from going grey. */
export function under(light: string, pigment: string): string {
  return mix(light, pigment, (one, other) => (one * other) / 255)
}

/** Roughly, from 0 to 1. */
export function lightness(colour: string): number {
  return channels(colour)[1]! / 255
}
