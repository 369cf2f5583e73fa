import { NO_TILE, type SearchPosition, type Tile } from './position.ts'

/* Terms of a move's score, tuned on shuffled boards and hard positions from play. Chance adds up to 1. */
const FOR_ENDING_A_KIND = 1
const FOR_A_LOOSE_TILE = 1
/** No tile is loose in a slide along both axes. Instead it gains up to this per axis, the further from the base. */
const FOR_A_HIGH_TILE = 2
const FOR_A_MODEL_PAIR = 2
const FOR_RETRACING = 100
const FOR_BEING_STRANDED = 0.1
/** The share of its urgency that a tile keeps from one attempt to the next. */
const MEMORY = 0.95
/** The share of the model's pairs that an attempt favours. */
const LOYALTY = 0.9
/** A line may replace a model that removed up to this many tiles more, so that the search leaves local optima. */
const TOLERANCE = 20
/** Attempts without a new record, after which the model is dropped. */
const STALE_ATTEMPTS = 500

/**
 * Which moves to try first. It affects how soon a verdict comes, never which. Each attempt retraces a good
 * earlier line, the model, to a random point, turns off there, and then favours the model's remaining pairs and
 * the tiles that recent attempts left stranded.
 */
export class Priorities {
  /** Lines of play, as tiles in order of removal: the longest of this attempt, and the model. */
  private longest: readonly Tile[] = []
  private model: readonly Tile[] = []
  /** The index in the model at which this attempt leaves it. */
  private turnOff = 0
  private record = 0
  private staleAttempts = 0
  /** By tile. */
  private readonly favouredPartner: Int16Array
  private readonly urgency: Float64Array
  /** By spot. */
  private readonly forHeight: Float32Array
  private chance = 1
  private readonly position: SearchPosition

  constructor(position: SearchPosition) {
    this.position = position
    this.favouredPartner = new Int16Array(position.kindOf.length).fill(NO_TILE)
    this.urgency = new Float64Array(position.kindOf.length)
    this.forHeight = new Float32Array(position.tileAt.length)
    for (const { base, step, length } of position.slidesBothWays ? position.lanes : []) {
      for (let height = 0; height < length; height++)
        this.forHeight[base + height * step]! += (FOR_A_HIGH_TILE * height) / length
    }
  }

  score(a: Tile, b: Tile): number {
    const { kindOf, leftOfKind } = this.position
    const ending = leftOfKind[kindOf[a]!] === 2 ? FOR_ENDING_A_KIND : 0
    return this.scoreByModel(a, b) + this.scoreTile(a) + this.scoreTile(b) + ending + this.draw()
  }

  noteDeadEnd(): void {
    const { position } = this
    if (position.kindOf.length - position.tilesLeft > this.longest.length)
      this.longest = position.removedTiles()
  }

  /** Learns from the attempt that has just failed. */
  prepareNextAttempt(): void {
    const { urgency, favouredPartner, longest } = this
    for (let tile = 0; tile < urgency.length; tile++)
      urgency[tile] = urgency[tile]! * MEMORY + FOR_BEING_STRANDED
    for (const tile of longest) urgency[tile]! -= FOR_BEING_STRANDED
    this.chooseModel()
    this.longest = []
    this.turnOff = 2 * Math.floor((this.draw() * this.model.length) / 2)
    favouredPartner.fill(NO_TILE)
    for (let at = 0; at < this.model.length; at += 2) {
      if (at !== this.turnOff && this.draw() < LOYALTY) favouredPartner[this.model[at]!] = this.model[at + 1]!
    }
  }

  private chooseModel(): void {
    const { longest } = this
    this.staleAttempts = longest.length > this.record ? 0 : this.staleAttempts + 1
    this.record = Math.max(this.record, longest.length)
    if (this.staleAttempts > STALE_ATTEMPTS) {
      this.model = []
      this.record = 0
    } else if (longest.length >= this.model.length - TOLERANCE * this.draw()) this.model = longest
  }

  private scoreByModel(a: Tile, b: Tile): number {
    const { model, turnOff, position } = this
    const removed = position.kindOf.length - position.tilesLeft
    if (removed < turnOff && model[removed] === a && model[removed + 1] === b) return FOR_RETRACING
    if (turnOff < model.length && model[turnOff] === a && model[turnOff + 1] === b) return -FOR_A_MODEL_PAIR
    return this.favouredPartner[a] === b ? FOR_A_MODEL_PAIR : 0
  }

  private scoreTile(tile: Tile): number {
    const { position } = this
    const loose = position.isLoose(tile) ? FOR_A_LOOSE_TILE : 0
    return this.urgency[tile]! + this.forHeight[position.spotOfTile[tile]!]! + loose
  }

  /** From 0 up to 1. A plain congruential generator, because this runs for every move listed. */
  private draw(): number {
    this.chance = (Math.imul(this.chance, 1664525) + 1013904223) | 0
    return (this.chance >>> 8) / (1 << 24)
  }
}
