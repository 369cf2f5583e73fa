export interface Spy {
  readonly contexts: AudioContext[]
  /** The length in seconds of everything started: an effect, or a second of music. */
  readonly sounds: number[]
}

/** Runs in the page: records contexts and sounds. */
export function installSpy(): void {
  const spy: Spy = { contexts: [], sounds: [] }
  window.spy = spy
  window.AudioContext = class extends AudioContext {
    constructor(options?: AudioContextOptions) {
      super(options)
      spy.contexts.push(this)
    }
  }
  const { start } = AudioBufferSourceNode.prototype
  AudioBufferSourceNode.prototype.start = function (when?: number): void {
    spy.sounds.push(this.buffer!.duration)
    start.call(this, when)
  }
}
