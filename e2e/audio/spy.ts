export interface Spy {
  readonly contexts: AudioContext[]
  /** How many plucked or struck notes have been started. */
  strokes: number
}

/** Runs in the page: records contexts and notes, and cuts every wait on the audio clock short. */
export function installSpy(): void {
  const spy: Spy = { contexts: [], strokes: 0 }
  window.spy = spy
  window.AudioContext = class extends AudioContext {
    constructor() {
      super()
      spy.contexts.push(this)
    }
  }
  const { start } = AudioBufferSourceNode.prototype
  AudioBufferSourceNode.prototype.start = function (when?: number): void {
    spy.strokes++
    start.call(this, when)
  }
  const { stop } = ConstantSourceNode.prototype
  ConstantSourceNode.prototype.stop = function (when = 0): void {
    stop.call(this, Math.min(when, this.context.currentTime + 0.3))
  }
}
