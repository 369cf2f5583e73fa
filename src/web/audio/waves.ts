export type Wave = Float32Array<ArrayBuffer>

/** One way in which a struck body rings; `decay` is the seconds it takes to fall by 60 dB. */
export type Resonance = readonly [hertz: number, level: number, decay: number]

const TURN = 2 * Math.PI
const SIXTY_DECIBELS = Math.log(1000)

/** White noise from a fixed seed, so that every render is the same. */
export function noiseWave(length: number, seed: number): Wave {
  const wave = new Float32Array(length)
  let state = seed
  for (let i = 0; i < length; i++) {
    state = (Math.imul(state, 1664525) + 1013904223) | 0
    wave[i] = state / 2 ** 31
  }
  return wave
}

/** A Karplus–Strong string: one period of a pluck circles through a delay line, losing a little each time. */
export function stringWave(hertz: number, sampleRate: number): Wave {
  const decay = 6 * (220 / hertz) ** 0.4
  const wave = new Float32Array(Math.round(sampleRate * decay * 0.55))
  const period = sampleRate / hertz
  const loss = Math.exp(-SIXTY_DECIBELS / (decay * hertz))
  // Scaled so that overtones last about as long on every string and at every sample rate.
  const damping = Math.min(0.5, (260 / hertz) * (sampleRate / 48_000) ** 2)
  // The damping filter delays by `damping` samples; an all-pass supplies the fraction that keeps the tuning.
  const delay = Math.floor(period - damping - 0.5)
  const fraction = period - damping - delay
  const halfAngle = Math.PI / period
  const allPass = Math.sin((1 - fraction) * halfAngle) / Math.sin((1 + fraction) * halfAngle)

  const lead = delay + 2
  wave.set(pluckShape(lead, hertz, sampleRate))
  let previous = loss * ((1 - damping) * wave[1]! + damping * wave[0]!)
  for (let i = lead; i < wave.length; i++) {
    const damped = loss * ((1 - damping) * wave[i - delay]! + damping * wave[i - delay - 1]!)
    wave[i] = allPass * (damped - wave[i - 1]!) + previous
    previous = damped
  }
  return softenEnds(wave, sampleRate * 0.002)
}

/** A string plucked near the bridge, as on a guzheng, with its shrillest overtones rounded off. */
function pluckShape(length: number, hertz: number, sampleRate: number): Wave {
  const shape = new Float32Array(length)
  for (let harmonic = 1; harmonic <= 32 && harmonic * hertz < 8000; harmonic++) {
    const overtone = harmonic * hertz
    const level = Math.sin(harmonic * Math.PI * 0.14) / harmonic ** 1.35 / (1 + (overtone / 3200) ** 2)
    // Spreading the phases turns a buzzing pulse into a rounder tone with a lower peak.
    const phase = 0.7 * harmonic ** 2
    for (let i = 0; i < length; i++) shape[i]! += level * Math.sin((TURN * overtone * i) / sampleRate + phase)
  }
  return shape
}

/** Wood, skin or bronze: a sum of dying sines. */
export function struckWave(resonances: readonly Resonance[], sampleRate: number): Wave {
  const seconds = Math.max(...resonances.map(([, , decay]) => decay))
  const wave = new Float32Array(Math.round(sampleRate * seconds))
  for (const [hertz, level, decay] of resonances) {
    const angle = (TURN * hertz) / sampleRate
    const loss = Math.exp(-SIXTY_DECIBELS / (decay * sampleRate))
    const feedback = 2 * loss * Math.cos(angle)
    let before = 0
    let now = level * Math.sin(angle)
    for (let i = 1; i < wave.length && i < 2 * decay * sampleRate; i++) {
      wave[i]! += now
      const next = feedback * now - loss * loss * before
      before = now
      now = next
    }
  }
  return softenEnds(wave, sampleRate * 0.001)
}

/** The echo of a small hall in one ear: noise that darkens as it dies. */
export function hallWave(sampleRate: number, seed: number): Wave {
  const wave = noiseWave(Math.round(sampleRate * 1.6), seed)
  const loss = Math.exp(-SIXTY_DECIBELS / (1.9 * sampleRate))
  const openness = (TURN * 2800) / (sampleRate + TURN * 2800)
  let level = 1
  let smoothed = 0
  for (let i = 0; i < wave.length; i++) {
    smoothed += (wave[i]! - smoothed) * openness * (1 - (0.8 * i) / wave.length)
    wave[i] = smoothed * level
    level *= loss
  }
  return softenEnds(wave, sampleRate * 0.03)
}

/** Fades both ends, as a wave that starts or stops abruptly clicks. */
function softenEnds(wave: Wave, attack: number): Wave {
  const release = Math.floor(wave.length / 5)
  for (let i = 0; i < attack; i++) wave[i]! *= i / attack
  for (let i = 0; i < release; i++) wave[wave.length - 1 - i]! *= i / release
  return wave
}
