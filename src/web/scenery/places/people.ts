import { type Drawing, dab, fill, glow, place } from '../brush.ts'
import { brushed, type Light, oval, painted, RED, SKIN, WHITE, WOOD } from './ink.ts'

export type Age = 'child' | 'grown' | 'old'

/** A head about 20 across, centred on the origin and looking right. */
export function head(age: Age, light: Light): Drawing {
  const hair = age === 'old' ? '#dcdad2' : '#22262a'
  const knots = age === 'child' ? [oval([-9, -8], 3), oval([1, -12], 2.6)] : [oval([-4, -13], 4.5)]
  return [
    knots.map((knot) => painted(knot, age === 'old' ? hair : '#000000', light, 0.8)),
    painted(oval([0, 0], 9.5, 10), SKIN, light, 0.9, [
      glow([3, 4], 5, 4, RED, 0.35),
      fill('M9-6Q1-7-2-2L-4 0Q-5 6-12 8V-12H9Z', light.tint(hair)),
    ]),
    age === 'child' ? brushed('M-5-10L-10-4L-15 2M-2-10H5', RED, 1.8, 1) : [],
    brushed('M2.5 0Q4 1.2 6 0', light.ink, 1.2),
    age === 'old' ? painted('M0 6Q5 4 9 5Q11 14 7 23Q1 16 0 6Z', WHITE, light, 0.7) : [],
  ]
}

/** Someone about 75 tall, sitting on the origin, who reaches to the right. */
export function sitter(
  age: Age,
  robe: string,
  light: Light,
  armAngle: 'level' | 'raised' = 'level',
): Drawing {
  const [sleeve, hand] =
    armAngle === 'level'
      ? (['M-6-45Q6-46 14-36L32-35Q32-22 24-15Q2-16-8-32', [35, -33]] as const)
      : (['M-6-42Q6-46 13-49L22-63L30-57Q28-38 16-30Q4-27-7-32', [28, -64]] as const)
  return [
    glow([4, 1], 40, 6, light.ink, 0.3),
    painted('M-4-53Q-17-49-19-30Q-26-10-23 0Q4 4 33 0Q35-14 15-19Q15-42 7-52Z', robe, light, 1.3, [
      brushed('M-20-20Q0-14 15-20', light.ink, 4, 0.55),
      brushed('M-12-12Q0-4 22-9M-15-5Q-4 0 8-2', light.ink, 1, 0.55),
      brushed('M-4-53Q3-45 12-41', light.tint(WHITE), 3.5, 1),
    ]),
    painted(oval(hand, 4, 3.2), SKIN, light, 0.7),
    painted(sleeve, robe, light, 1.2, brushed('M2-36Q8-27 20-24', light.ink, 0.9, 0.5)),
    place([4, -61], age === 'child' ? 1.2 : 1, head(age, light)),
  ]
}

/** Someone about 100 tall, who walks to the right with a staff. */
export function walker(age: Age, robe: string, light: Light): Drawing {
  return [
    brushed('M27-88L33 0', light.tint(WOOD), 2.6, 1),
    fill([dab([-9, -1], 6, 2.5), dab([14, -2], 6, 2.5)], light.ink),
    painted('M0-77Q-13-72-12-48Q-14-22-22-6Q0 0 19-6Q13-30 14-50Q16-68 10-76Z', robe, light, 2, [
      brushed('M-13-46H15', light.ink, 4, 0.6),
      brushed('M-3-42Q-4-22-10-6M6-42Q6-20 9-6', light.ink, 1.2, 0.5),
    ]),
    painted('M-2-70Q8-70 14-61L27-61Q27-44 19-36Q4-42-4-56', robe, light, 1.8),
    fill(dab([29, -59], 3.5), light.tint(SKIN)),
    place([7, -85], age === 'child' ? 1.25 : 1, head(age, light)),
  ]
}
