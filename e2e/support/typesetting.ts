import type { Page } from '@playwright/test'

/** Hidden on purpose, or moved into view by the player. */
const OUT_OF_SIGHT = '.unseen, .handscroll-pane, select, textarea'

/** The texts that end in a line of one Chinese character, are cut off, or leave the window sideways. */
export function badlySet(page: Page): Promise<string[]> {
  return page.evaluate((outOfSight) => {
    function boxOf(node: Node, start: number, end: number): DOMRect {
      const range = new Range()
      range.setStart(node, start)
      range.setEnd(node, end)
      return range.getBoundingClientRect()
    }

    function blockOf(element: Element): Element {
      return getComputedStyle(element).display === 'inline' ? blockOf(element.parentElement!) : element
    }

    function isStranded(nodes: readonly Text[]): boolean {
      const [before, last] = nodes
        .flatMap((node) => [...node.data.matchAll(/[\p{L}\p{N}]/gu)].map((letter) => ({ node, letter })))
        .slice(-2)
        .map(({ node, letter: { 0: letter, index } }) => ({
          letter,
          box: boxOf(node, index, index + letter.length),
        }))
      if (!before || !last || !/\p{sc=Han}/u.test(last.letter)) return false
      return last.box.top > before.box.bottom - before.box.height / 2
    }

    function isCut(node: Text): boolean {
      const box = boxOf(node, 0, node.length)
      // A font's box stands out beyond its ink.
      const slack = Number.parseFloat(getComputedStyle(node.parentElement!).fontSize) / 3
      let [scrollsAcross, scrollsDown] = [false, false]
      for (let parent = node.parentElement; parent; parent = parent.parentElement) {
        const { overflowX, overflowY, position } = getComputedStyle(parent)
        const { left, right, top, bottom } = parent.getBoundingClientRect()
        scrollsAcross ||= /auto|scroll/.test(overflowX)
        scrollsDown ||= /auto|scroll/.test(overflowY)
        if (!scrollsAcross && overflowX !== 'visible' && (box.left < left - 1 || box.right > right + 1))
          return true
        if (!scrollsDown && overflowY !== 'visible' && (box.top < top - slack || box.bottom > bottom + slack))
          return true
        if (position === 'fixed') break
      }
      return !scrollsAcross && (box.left < -1 || box.right > innerWidth + 1)
    }

    function isShown(node: Text): boolean {
      const parent = node.parentElement!
      const block = blockOf(parent)
      return (
        node.data.trim() !== '' &&
        !parent.closest(outOfSight) &&
        parent.checkVisibility({ visibilityProperty: true }) &&
        getComputedStyle(block).clipPath !== 'inset(50%)'
      )
    }

    const blocks = new Map<Element, Text[]>()
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
    while (walker.nextNode()) {
      const node = walker.currentNode as Text
      if (!isShown(node)) continue
      const block = blockOf(node.parentElement!)
      blocks.set(block, [...(blocks.get(block) ?? []), node])
    }
    return [...blocks].flatMap(([block, nodes]) => {
      const isAcross = getComputedStyle(block).writingMode === 'horizontal-tb'
      const where = `${block.parentElement!.className} > ${block.localName}.${block.className}`
      const name = `${where}: ${nodes.map(({ data }) => data).join('')}`
      return [
        ...(isAcross && isStranded(nodes) ? [`stranded in ${name}`] : []),
        ...(nodes.some(isCut) ? [`cut off in ${name}`] : []),
      ]
    })
  }, OUT_OF_SIGHT)
}
