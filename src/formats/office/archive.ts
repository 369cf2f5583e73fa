import { strFromU8 } from 'fflate'
import { damaged } from '../versioned.ts'
import { inflate, MAX_UNZIPPED_BYTES, tooLargeUnzipped, type Zipped, zippedFiles } from '../words/inflate.ts'
import { Tags } from './xml.ts'

/** How many parts may turn out too large before no other is tried. */
const MOST_FAILURES = 2

/** An Office file's parts. Only those that are read are unzipped and count towards the limit, so not its pictures. */
export class Archive {
  private readonly files: Map<string, Zipped>
  private room = MAX_UNZIPPED_BYTES
  private failures = 0

  constructor(bytes: Uint8Array) {
    this.files = zippedFiles(bytes)
  }

  get paths(): string[] {
    return [...this.files.keys()]
  }

  has(path: string): boolean {
    return this.files.has(path)
  }

  /** A part can be taken once, so that many sheets cannot all name one large part. One that is missing is empty. */
  take(path: string): Tags {
    const file = this.files.get(path)
    this.files.delete(path)
    if (!file) return new Tags('')
    if (this.failures >= MOST_FAILURES) throw tooLargeUnzipped()
    this.failures++
    const bytes = file.isDeflated ? inflate(file.bytes, this.room) : file.bytes
    this.failures--
    this.room -= bytes.length
    if (bytes[0] === 0xff || bytes[0] === 0xfe) throw damaged('a part of it is not UTF-8')
    return new Tags(strFromU8(bytes))
  }

  /** The paths that a part's relationships lead to, by their ids. */
  targets(folder: string, part: string): Map<string | undefined, string> {
    const paths = new Map<string | undefined, string>()
    for (const tags = this.take(`${folder}_rels/${part}.rels`); tags.next(); ) {
      const target = tags.attribute('Target')?.toLowerCase()
      if (target) paths.set(tags.attribute('Id'), target.startsWith('/') ? target.slice(1) : folder + target)
    }
    return paths
  }
}
