import type { Signal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { t } from '../../i18n/translate.ts'
import { Button } from '../../ui/Button.tsx'
import { text } from './text.ts'

interface ScrubberProps {
  readonly step: Signal<number>
  readonly last: number
  readonly playing: Signal<boolean>
  readonly onStep: (step: number) => void
}

export function Scrubber({ step, last, playing, onStep }: ScrubberProps): JSX.Element {
  const slider = useRef<HTMLInputElement>(null)
  useLayoutEffect(() => slider.current?.focus(), [])

  function togglePlaying(): void {
    const wasPlaying = playing.value
    if (step.value === last) onStep(0)
    playing.value = !wasPlaying
  }

  return (
    <div class="scrubber">
      <Button
        look="round"
        icon="back"
        label={text.previous}
        keys="ArrowLeft"
        action="step-back"
        onClick={() => onStep(step.value - 1)}
      />
      <Button
        look="round"
        icon={playing.value ? 'pause' : 'play'}
        label={playing.value ? text.stop : text.play}
        keys="P"
        action="play-through"
        onClick={togglePlaying}
      />
      <Button
        look="round"
        icon="next"
        label={text.next}
        keys="ArrowRight"
        action="step-on"
        onClick={() => onStep(step.value + 1)}
      />
      <input
        ref={slider}
        type="range"
        max={last}
        value={step.value}
        aria-label={t(text.position)}
        aria-valuetext={t(text.step(step.value, last))}
        onInput={(event) => onStep(event.currentTarget.valueAsNumber)}
      />
      <span class="scrubber-count" aria-hidden="true">
        {step.value} / {last}
      </span>
    </div>
  )
}
