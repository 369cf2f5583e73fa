/**
 * Calls back after some seconds of audio time, and returns a way to cancel. Unlike a timer, it stands still
 * while the context is suspended and pays no heed to the page's clock, so it never has to catch up.
 */
export function setAlarm(context: BaseAudioContext, seconds: number, callback: () => void): () => void {
  const silence = new ConstantSourceNode(context, { offset: 0 })
  const release = (): void => {
    silence.onended = null
    silence.disconnect()
  }
  silence.onended = () => {
    release()
    callback()
  }
  // Safari only runs sources that lead to the destination.
  silence.connect(context.destination)
  silence.start()
  silence.stop(context.currentTime + seconds)
  return () => {
    release()
    silence.stop()
  }
}

/** Does each chore in a task of its own, with room for input and drawing in between. */
export function spreadOut(context: BaseAudioContext, [chore, ...rest]: readonly (() => void)[]): void {
  if (!chore) return
  setAlarm(context, 0.04, () => {
    chore()
    spreadOut(context, rest)
  })
}
