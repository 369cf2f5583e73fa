const J2000 = Date.UTC(2000, 0, 1, 12)
const DAY_MS = 86_400_000
const START_OF_SPRING_DEGREES = 315

/** The solar term of a date such as 2030-01-31. As in almanacs, a term owns the day in China on which it begins. */
export function solarTermOn(date: string): number {
  // The Astronomical Almanac's short formula for the sun's longitude, good to about a quarter of an hour.
  const days = (Date.parse(`${date}T23:59:59+08:00`) - J2000) / DAY_MS
  const anomaly = ((357.528 + 0.9856003 * days) * Math.PI) / 180
  const longitude = 280.46 + 0.9856474 * days + 1.915 * Math.sin(anomaly) + 0.02 * Math.sin(2 * anomaly)
  return ((Math.floor((longitude - START_OF_SPRING_DEGREES) / 15) % 24) + 24) % 24
}
