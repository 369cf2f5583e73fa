import type { Wave } from './waves.ts'

const caches = new WeakMap<BaseAudioContext, Map<string, AudioBuffer>>()

export function toBuffer(channels: readonly Wave[], sampleRate: number): AudioBuffer {
  const buffer = new AudioBuffer({
    length: channels[0]!.length,
    numberOfChannels: channels.length,
    sampleRate,
  })
  for (const [index, wave] of channels.entries()) buffer.copyToChannel(wave, index)
  return buffer
}

/** Computes a named wave once for each context. */
export function cachedBuffer(
  context: BaseAudioContext,
  name: string,
  make: (sampleRate: number) => Wave,
): AudioBuffer {
  const cache = caches.get(context) ?? new Map<string, AudioBuffer>()
  const buffer = cache.get(name) ?? toBuffer([make(context.sampleRate)], context.sampleRate)
  caches.set(context, cache.set(name, buffer))
  return buffer
}
