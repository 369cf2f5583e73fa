import type { JSX } from 'preact'
import type { ArcadeStage } from '../../../game/modes/arcade.ts'
import { SlideDemo } from '../../board/SlideDemo.tsx'
import { boardIsTurned } from '../../board/turned.ts'
import type { PartProps } from '../play/mode-parts.ts'
import { Gates } from './Gates.tsx'

export function ArcadeIntro({ run, stage }: PartProps<ArcadeStage>): JSX.Element {
  return (
    <>
      <Gates level={stage.level} turned={boardIsTurned.value} />
      <SlideDemo slide={run.game.state.rules.slide} />
    </>
  )
}
