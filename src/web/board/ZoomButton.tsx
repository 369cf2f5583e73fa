import type { JSX } from 'preact'
import { Button } from '../ui/Button.tsx'
import { canZoom, isZoomed, toggleZoom } from './zoom.ts'

export function ZoomButton({ look }: { readonly look: 'tool' | 'round' }): JSX.Element | null {
  if (!canZoom.value) return null
  return isZoomed.value ? (
    <Button
      look={look}
      icon="zoomOut"
      label={['Fit', '缩小', '縮小']}
      keys="- + ="
      action="zoom"
      onClick={toggleZoom}
    />
  ) : (
    <Button
      look={look}
      icon="zoomIn"
      label={['Zoom', '放大', '放大']}
      keys="+ = -"
      action="zoom"
      onClick={toggleZoom}
    />
  )
}
