/**
 * The paths of an SVG with most numbers in one character each, which gzip makes a fifth smaller. The build packs
 * and the page unpacks. Nothing here is a path command, or needs escaping in a script.
 */
const DIGITS = ' !#%&()*+,-/0123456789:;=>?@BDEFGIJKNOPRUWXY[]^_bdefgijknopruwxy{|}~'
/** The digits below this end a number. The ten others spell out how many times this to add. */
const BASE = DIGITS.length - 10
/** Stands before a number that counts tenths. */
const TENTHS = '.'

function changePaths(svg: string, change: (path: string) => string): string {
  return svg.replace(/ d='([^']*)'/g, (_, path: string) => ` d='${change(path)}'`)
}

function packNumber(text: string): string {
  if (/\.\d\d/.test(text)) throw new Error(`${text} has too many decimal places to be packed.`)
  const hasTenths = text.includes('.')
  const whole = Math.round(Number(text) * (hasTenths ? 10 : 1))
  // 0, 1, -1, 2, -2 and so on.
  const rank = whole > 0 ? whole * 2 - 1 : whole * -2
  const high = rank < BASE ? [] : [...String(Math.floor(rank / BASE))]
  const digits = [...high.map((digit) => BASE + Number(digit)), rank % BASE]
  return (hasTenths ? TENTHS : '') + digits.map((digit) => DIGITS[digit]).join('')
}

/** Takes an SVG whose attributes are in single quotes. */
export function packPaths(svg: string): string {
  return changePaths(svg, (path) =>
    path.replace(/[ ,]*(-?(?:\d*\.\d+|\d+))/g, (_, number: string) => packNumber(number)),
  )
}

function unpackPath(packed: string): string {
  let path = ''
  let high = 0
  let divisor = 1
  for (const character of packed) {
    const digit = DIGITS.indexOf(character)
    if (character === TENTHS) divisor = 10
    else if (digit < 0) path += character
    else if (digit >= BASE) high = high * 10 + digit - BASE
    else {
      const rank = high * BASE + digit
      path += ` ${(rank % 2 ? rank + 1 : -rank) / 2 / divisor}`
      high = 0
      divisor = 1
    }
  }
  return path
}

export function unpackPaths(svg: string): string {
  return changePaths(svg, unpackPath)
}
