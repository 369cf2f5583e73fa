import { useLayoutEffect, useState } from 'preact/hooks'
import { layOut, type Point, type Size } from '../board/layout.ts'
import { listen } from '../listen.ts'

/** About the height, in pixels, that the status line and the tools take from a tall window. */
const BARS = 140

function boardRoom(): Point {
  return { x: innerWidth, y: innerHeight - BARS }
}

/** Whether a board of this size will be turned when it is played in this window. */
export function useWillTurn(size: Size): boolean {
  const [room, setRoom] = useState(boardRoom)
  useLayoutEffect(() => listen(window, 'resize', () => setRoom(boardRoom())), [])
  return layOut(size, room).turned
}
