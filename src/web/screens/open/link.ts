const OWN_COMPUTER = /^(?:(?:.+\.)?localhost\.?|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/

/** The link that opens a code, or `null` where the game's address would mean nothing on a friend's device. */
export function linkTo(code: string, address: string): string | null {
  const { protocol, hostname, origin, pathname } = new URL(address)
  const isHosted = /^https?:$/.test(protocol) && !OWN_COMPUTER.test(hostname)
  return isHosted ? `${origin}${pathname}#/open/${code}` : null
}
