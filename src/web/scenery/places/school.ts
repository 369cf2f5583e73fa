import { type Drawing, dab, fill, glow, line, place, seededChance, times } from '../brush.ts'
import { massif } from '../land.ts'
import { flowers, peach, willow } from '../seasons/plants.ts'
import { lantern, post } from './buildings.ts'
import {
  BLUE,
  box,
  brushed,
  GOLD,
  GREEN,
  halo,
  type Light,
  lamplit,
  painted,
  RED,
  type Scene,
  STONE,
  turned,
  WHITE,
  WOOD,
} from './ink.ts'
import { aside, boulder, ranges, sky, slab, slope, sunOrMoon } from './nature.ts'
import { sitter } from './people.ts'

function thatch(light: Light): Drawing {
  const chance = seededChance(5)
  const straws = (count: number): string =>
    times(count, () => {
      const [across, down] = [chance(-1, 1), chance(0, 1) ** 0.6]
      const at = (share: number): string => `${across * (190 + share * 105)} ${share * 100 - 106}`
      return `M${at(down)}L${at(down + chance(0.08, 0.24))}`
    }).join('')
  return [
    painted('M-280-6H280L250 14H-250Z', '#4a3428', light, 0),
    painted(
      'M-186-108Q0-98 186-108Q226-44 300-8Q290 4 270 2Q0 10-270 2Q-290 4-300-8Q-226-44-186-108Z',
      '#cfa85e',
      light,
      1.5,
      [
        [-66, -32, 4].map((y) => glow([0, y], 340, 9, '#6a4a26', 0.35)),
        line(straws(260), light.tint('#6a4a26'), 0.8, 0.6),
        line(straws(110), light.tint('#f6e2a8'), 0.9, 0.8),
      ],
    ),
    brushed(
      times(110, (straw) => `M${straw * 5 - 274} -3L${straw * 5.1 - 280} ${chance(6, 15)}`).join(''),
      light.tint('#a8823e'),
      2.4,
    ),
    painted(
      'M-198-120Q0-108 198-120L192-100Q0-90-192-100Z',
      '#9c7840',
      light,
      1.5,
      brushed(times(9, (tie) => `M${tie * 44 - 176} -120V-90`).join(''), light.ink, 2.4, 0.6),
    ),
  ]
}

/** A low desk with an open book on it. */
function desk(light: Light): Drawing {
  return [
    brushed('M-19-24Q-23-10-20 0M19-24Q23-10 20 0', light.tint('#5a3422'), 4.5, 1),
    painted('M-24-32H24L28-23H-28Z', WOOD, light, 1.2),
    painted(
      'M-17-30L-14-41Q-6-44 0-38Q6-44 14-41L17-30Q8-33 0-29Q-8-33-17-30Z',
      WHITE,
      light,
      0.9,
      brushed('M0-38V-29M-5-39V-33M-10-39V-33M5-39V-33M10-39V-33', light.ink, 0.9, 0.6),
    ),
  ]
}

/** Open on every side, with the middle of its floor at the origin. */
function classroom(light: Light): Drawing {
  const lit = lamplit(light)
  const boards = times(21, (board) => `M${board * 23 - 230} -36L${board * 26 - 260} 10`)
  const joints = times(12, (joint) => `M${joint * 47 - 255} 10V34`)
  return [
    glow([0, 38], 340, 20, light.ink, 0.3),
    halo([0, -70], 380, light, 190),
    [-215, 215].map((x) => place([0, -34], 1, post(x, 130, 8, WOOD, light))),
    brushed(
      `M-215-66H215M-215-48H215${times(18, (bar) => `M${bar * 24 - 204} -66V-34`).join('')}`,
      light.tint(WOOD),
      2.6,
      1,
    ),
    painted(box(-228, -166, -116, -34), '#efe4c6', lit),
    // 人, the first character that a child learns.
    painted(box(-166, -146, -124, -76), WHITE, lit, 1, [
      fill(
        'M-147-130H-142Q-143-104-161-95Q-148-108-147-130ZM-145-117Q-139-103-128-98L-134-94Q-142-102-146-114Z',
        light.ink,
      ),
      brushed('M-168-144H-122M-168-78H-122', lit.tint(BLUE), 6, 1),
    ]),
    painted('M-232-36H232L264 10H-264Z', '#d2ab72', lit, 1.5, brushed(boards.join(''), light.ink, 0.9, 0.3)),
    painted(box(-268, 10, 268, 34), STONE, light, 1.5, brushed(joints.join(''), light.ink, 1.2, 0.5)),
    times(2, (step) =>
      painted(box(-56 - step * 12, 22 + step * 13, 56 + step * 12, 35 + step * 13), STONE, light),
    ),
    place([-190, -8], 1.3, sitter('old', BLUE, lit, 'raised')),
    place([-120, -2], 1.05, desk(lit)),
    [RED, GREEN, GOLD].map((robe, pupil) =>
      place([-2 + pupil * 104, -4], -1, [
        sitter('child', robe, lit, pupil === 1 ? 'raised' : 'level'),
        place([48, 4], 0.9, desk(lit)),
      ]),
    ),
    [-250, 250].map((x) => place([0, 10], 1, post(x, 176, 11, WOOD, lit))),
    [-60, 150].map((x) => place([x, -152], 0.9, lantern(light))),
    place([0, -166], 1, thatch(light)),
  ]
}

function fence(length: number, light: Light): Drawing {
  const chance = seededChance(length)
  const canes = times(
    length / 15,
    (cane) => `M${cane * 15} 0L${cane * 15 + (cane % 2 ? 22 : -18)} ${chance(-58, -42)}`,
  )
  const all = `${canes.join('')}M-10-26Q${length / 2} -18 ${length} -28`
  return [brushed(all, light.ink, 4, 0.6), brushed(all, light.tint('#c8a868'), 2.6, 1)]
}

function henAndChicks(light: Light): Drawing {
  const chick = [
    brushed('M-1 0V-5M3 0V-5', light.ink, 0.8),
    painted('M-9-12Q-4-10 0-13C0-22 11-20 9-13C10-2-8-1-9-12Z', '#f4d25e', light, 0.8),
    fill([dab([6, -16], 0.9), 'M9-17l4 2-4 1Z'], light.ink),
  ]
  return [
    brushed('M-2-12V0H4M5-12L8 0H13', light.ink, 1.4),
    fill('M14-44q0-9 4-5 3-5 5 0 4-1 2 5ZM23-38q4 7-2 7Z', light.tint(RED)),
    painted(
      'M-28-44Q-14-42-10-32Q6-28 12-40C16-50 27-45 24-36C30-8-2-4-16-18Q-28-28-28-44Z',
      '#c8783c',
      light,
      1.2,
      [
        glow([-26, -40], 18, 18, light.ink, 0.9),
        brushed('M10-26Q4-12-12-25M5-27Q0-20-8-26', light.ink, 1, 0.6),
      ],
    ),
    fill([dab([20, -41], 1.2), 'M24-42l6 3-6 1Z'], light.ink),
    place([52, 4], -1, chick),
    place([-46, 8], 1, turned(0.4, chick)),
  ]
}

/** Fields in steps, reaching right from the origin. */
function terraces(light: Light): Drawing {
  return times(5, (field) =>
    place(
      [field * -30, field * 21],
      1 + field / 9,
      slope(
        'M0 30Q150-14 330-4Q480 14 600-14Q720-30 860 20',
        30 + field * 3,
        field % 2 ? '#e6c63c' : '#78ac68',
        light,
      ),
      1,
    ),
  )
}

/** A village schoolroom, open to the hills. */
export const schoolroom: Scene = (view, light) => {
  const { left, right, bottom } = view
  const chance = seededChance(8)
  const rapeseed = (x: number, y: number): Drawing =>
    times(6, (tuft) =>
      place(
        [x + chance(-110, 110), y + tuft * 3],
        1,
        flowers(chance, { ...light, blossom: light.tint('#e6bc34') }),
      ),
    )
  return [
    sky(view, 380, '#c4cc90', light),
    sunOrMoon([500, 30], 0.6, light),
    ranges(view, 400, 300, 52, light),
    aside(view, massif({ foot: [-130, 400], halfWidth: 200, height: 300, seed: 4 }, 0.5, light)),
    massif({ foot: [200, 440], halfWidth: 260, height: 460, seed: 9 }, 0.45, light),
    aside(view, place([690 - right, 372], 1, terraces(light))),
    slope(`M${left - 90} 410Q300 370 640 412Q780 440 900 520`, 130, '#8cb070', light),
    place([75, 430], 1.6, willow.whole(8, light)),
    place([650, 430], 1.4, peach.whole(8, light)),
    boulder([655, 444], 36, 24, light),
    () => place([345, 430], 1, classroom(light)),
    times(5, (step) => slab([350 + Math.sin(step) * 40, 498 + step * (22 + step * 3)], 28 + step * 4, light)),
    place([540, 512], 1, henAndChicks(light)),
    place([left, 566], 1, turned(0.14, fence(220 - left, light))),
    slope(`M${left - 90} 550Q120 540 330 640`, 120, '#6c9c68', light),
    rapeseed(70, 600),
    aside(
      view,
      place([0, bottom], 1, [
        slope('M-760 10Q-420-40-260-90Q-90-130 90-110', 130, '#6c9c68', light),
        rapeseed(-130, -60),
      ]),
    ),
  ]
}
