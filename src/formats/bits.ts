import { damaged } from './versioned.ts'

/** The binary digits of the largest safe integer. */
const MOST_DIGITS = 53
/** Spends one byte on an ASCII character. */
const CHARACTER_SCALE = 7

/** How many bits it takes to tell `count` values apart. */
export function widthFor(count: number): number {
  return 32 - Math.clz32(count - 1)
}

/** Packs values into bytes, high bit first. `BitReader` has a twin of each method. */
export class BitWriter {
  readonly #bytes: number[] = []
  #length = 0

  flag(value: boolean): void {
    const offset = this.#length++ % 8
    if (offset === 0) this.#bytes.push(0)
    if (value) this.#bytes[this.#bytes.length - 1]! |= 0x80 >> offset
  }

  fixed(value: number, width: number): void {
    for (let digit = width - 1; digit >= 0; digit--) this.flag(Math.floor(value / 2 ** digit) % 2 === 1)
  }

  /** Any whole number, in the exponential Golomb code of order `scale`: those below 2^scale are shortest. */
  whole(value: number, scale = 2): void {
    const shifted = value + 2 ** scale
    const digits = shifted.toString(2).length
    this.fixed(shifted, 2 * digits - scale - 1)
  }

  text(value: string): void {
    this.whole(value.length)
    for (let at = 0; at < value.length; at++) this.whole(value.charCodeAt(at), CHARACTER_SCALE)
  }

  /** The last byte is filled up with zeros. */
  bytes(): Uint8Array {
    return Uint8Array.from(this.#bytes)
  }
}

/** Throws `damaged-data` rather than read past the end, so no count in the data can make it loop for long. */
export class BitReader {
  readonly #bytes: Uint8Array
  #at = 0

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes
  }

  flag(): boolean {
    const byte = this.#bytes[this.#at >> 3]
    if (byte === undefined) throw damaged('it ends too soon')
    return (byte & (0x80 >> (this.#at++ % 8))) !== 0
  }

  fixed(width: number): number {
    let value = 0
    for (let digit = 0; digit < width; digit++) value = value * 2 + Number(this.flag())
    return value
  }

  whole(scale = 2): number {
    let width = scale
    while (!this.flag()) {
      if (++width >= MOST_DIGITS) throw damaged('a number is too large')
    }
    return 2 ** width - 2 ** scale + this.fixed(width)
  }

  text(): string {
    let value = ''
    for (let left = this.whole(); left > 0; left--) value += String.fromCharCode(this.whole(CHARACTER_SCALE))
    return value
  }

  requireEnd(): void {
    const left = this.#bytes.length * 8 - this.#at
    if (left >= 8 || this.fixed(left) !== 0) throw damaged('it goes on after its end')
  }
}
