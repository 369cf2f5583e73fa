import { runInNewContext } from 'node:vm'
import { describe, expect, it } from 'vitest'
import { asPart } from './part.ts'

function run(code, others = {}) {
  const needed = []
  const need = (name) => {
    needed.push(name)
    return others[name]
  }
  return { exports: runInNewContext(asPart('a.js', code))({ need, ready: async () => {} }), needed }
}

describe('a module as a part', () => {
  it('imports in order, and exports under the names asked for', () => {
    const code =
      'import"./first.js";import{n as two}from"./b.js";var six=two*3;export{six as default,two as t}'
    const { exports, needed } = run(code, { 'b.js': { n: 2 } })
    expect({ ...exports }).toEqual({ default: 6, t: 2 })
    expect(needed).toEqual(['first.js', 'b.js'])
  })

  it('imports a default', () => {
    expect(run('import b from"./b.js";export{b}', { 'b.js': { default: 2 } }).exports.b).toBe(2)
  })

  it('passes on another part’s export', () => {
    expect(run('export{n as two}from"./b.js"', { 'b.js': { n: 2 } }).exports.two).toBe(2)
  })

  it('runs a later part only when it is asked for', async () => {
    const { exports, needed } = run('var later=()=>import(`./b.js`);export{later}', { 'b.js': { n: 2 } })
    expect(needed).toEqual([])
    expect(await exports.later()).toEqual({ n: 2 })
  })

  it('leaves text that only looks like an import', () => {
    expect(run('var text=`import("./b.js")`;export{text}').exports.text).toBe('import("./b.js")')
  })

  it.each(['import*as b from"./b.js"', 'export*from"./b.js"', 'import(name)', 'import.meta.url'])(
    'refuses %s',
    (code) => expect(() => asPart('a.js', code)).toThrow('a.js cannot be a part of the single file'),
  )
})
