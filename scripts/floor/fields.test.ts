import { runInNewContext } from 'node:vm'
import { expect, test } from 'vitest'
import { withPlainFields } from './fields.ts'
import { checkScript } from './scripts.ts'

test('fields keep their values, order and scope, in a form that the gate passes', () => {
  const code = `const a = 2
    class Base { log = ['基'.repeat(1)] }
    class Child extends Base {
      #twice = (a + 1) * 2
      unset
      first = this.log.push(this.#twice)
      read = () => this.#twice
      constructor(a) { super(); this.log.push(a, this.first, this.read()) }
    }
    JSON.stringify(new Child(9).log)`
  expect(checkScript(code)).not.toEqual([])
  expect(checkScript(withPlainFields(code))).toEqual([])
  expect(runInNewContext(withPlainFields(code))).toBe('["基",6,9,2,6]')
})
