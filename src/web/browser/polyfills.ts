// The methods newer than the oldest supported browsers that scripts may use. A page or worker imports this first.
// The build runs this file to learn what it adds, and refuses any other.

type List = unknown[]
type Test = (item: unknown, index: number, list: List) => unknown

function supply(owners: readonly object[], methods: object): void {
  for (const owner of owners) {
    for (const [name, value] of Object.entries(methods)) {
      if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true, configurable: true })
    }
  }
}

function position({ length }: List, index: number): number {
  const whole = Math.trunc(index) || 0
  return whole < 0 ? whole + length : whole
}

function lastPassing(list: List, test: Test, self: unknown): number {
  let index = list.length - 1
  while (index >= 0 && !test.call(self, list[index], index, list)) index--
  return index
}

const lists = [Array.prototype, Object.getPrototypeOf(Int8Array.prototype)]

supply([...lists, String.prototype], {
  at(this: List, index: number): unknown {
    return this[position(this, index)]
  },
})

supply(lists, {
  findLast(this: List, test: Test, self?: unknown): unknown {
    return this[lastPassing(this, test, self)]
  },
  findLastIndex(this: List, test: Test, self?: unknown): number {
    return lastPassing(this, test, self)
  },
  toReversed(this: List): List {
    return this.slice().reverse()
  },
  toSorted(this: List, compare?: (a: unknown, b: unknown) => number): List {
    return this.slice().sort(compare)
  },
  with(this: List, index: number, item: unknown): List {
    const at = position(this, index)
    if (at < 0 || at >= this.length) throw new RangeError(`Invalid index: ${index}`)
    return this.slice().fill(item, at, at + 1)
  },
})

supply([Array.prototype], {
  toSpliced(this: List, ...change: Parameters<List['splice']>): List {
    const copy = this.slice()
    copy.splice(...change)
    return copy
  },
})

supply([Object], {
  hasOwn: (owner: object, key: PropertyKey): boolean =>
    Object.getOwnPropertyDescriptor(owner, key) !== undefined,
})

export {}
