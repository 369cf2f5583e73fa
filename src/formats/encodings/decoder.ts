/** Every platform has it, but the pure folders are checked without any platform's types. */
declare const TextDecoder: new (
  label: string,
  options: { fatal: boolean },
) => { decode(bytes?: Uint8Array, options?: { stream: boolean }): string }

/** Streamed, because Node then keeps a long text outside its heap, and does not take windows-1252 for Latin-1. */
export function decodeAll(bytes: Uint8Array, encoding: string, fatal: boolean): string {
  const decoder = new TextDecoder(encoding, { fatal })
  return decoder.decode(bytes, { stream: true }) + decoder.decode()
}

/** Gives nothing for bytes that do not fit the encoding. */
export function tryDecoding(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return decodeAll(bytes, encoding, true)
  } catch {
    return undefined
  }
}
