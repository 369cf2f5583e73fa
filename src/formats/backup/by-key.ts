/** Every key of either, ours first. `both` settles a key that they share. */
export function mergeByKey<T>(
  ours: Readonly<Record<string, T>>,
  theirs: Readonly<Record<string, T>>,
  both: (ours: T, theirs: T, key: string) => T,
): Record<string, T> {
  const merged = new Map(Object.entries(ours))
  for (const [key, value] of Object.entries(theirs)) {
    const standing = merged.get(key)
    merged.set(key, standing === undefined ? value : both(standing, value, key))
  }
  return Object.fromEntries(merged)
}
