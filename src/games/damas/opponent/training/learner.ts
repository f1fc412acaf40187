import { DamasBoard } from "../../board.js";
import type { DamasRules } from "../../rules.js";
import { BLOCK_CONTENTS, type FeatureLayout, Features, MOST_LEAD, type Scales, TILE_CONTENTS } from "../features.js";
import { packWeight, PARTS, type Weights } from "../weights.js";

/** A parameter is its early and late worth, and for each the sum of its squared errors, which slows its learning. */
const SLOTS = 4;
const RATE = 0.03;
/** Before anything is learnt, in logits. */
const MAN = 1.8;
const KING = { flying: 2.6 * MAN, short: 1.3 * MAN };

/** The same squares as the other seat sees them: in the opposite order, with the owners exchanged. */
function turned(contents: number, digits: number): number {
  let image = 0;
  for (let rest = contents, digit = 0; digit < digits; digit++, rest = Math.floor(rest / 3)) {
    image = 3 * image + ((3 - (rest % 3)) % 3);
  }
  return image;
}

/** For each block and band, the feature that the other seat sees in its place. */
function mirrorsOf({ size, bands, lead, bandCount, bandContents }: FeatureLayout): Int32Array {
  return Int32Array.from({ length: lead }, (_, feature) => {
    const [first, contents, digits, count] =
      feature < bands ? [0, BLOCK_CONTENTS, 8, bands / BLOCK_CONTENTS] : [bands, bandContents, size, bandCount];
    const place = Math.floor((feature - first) / contents);
    return first + (count - 1 - place) * contents + turned((feature - first) % contents, digits);
  });
}

/**
 * Logistic regression of a position's prospects on its features, by AdaGrad. Most patterns are rare, so a weight is a
 * sum of parameters: its own, one shared by both seats' views with and without kings, and one for each of its tiles.
 */
export class Learner implements Scales {
  readonly board: DamasBoard;
  private readonly features: Features;
  private readonly layout: FeatureLayout;
  private readonly mirrors: Int32Array;
  private readonly parameters: Float32Array;
  /** Where the shared parameters and those of the tiles begin. */
  private readonly shared: number;
  private readonly tiles: number;
  /** The parameters of one position or weight, and whether each is added or taken away. */
  private readonly terms = new Int32Array(256);
  private readonly signs = new Int8Array(256);
  private termCount = 0;
  private earlyShare = 0;

  constructor(rules: DamasRules) {
    this.board = new DamasBoard(rules);
    this.features = new Features(this.board);
    const layout = (this.layout = this.features.layout);
    this.mirrors = mirrorsOf(layout);
    this.shared = 2 * layout.count;
    this.tiles = this.shared + layout.lead;
    const tileCount = 2 * 2 * (layout.bands / BLOCK_CONTENTS) * TILE_CONTENTS;
    this.parameters = new Float32Array(SLOTS * (this.tiles + tileCount));

    const begin = (parameter: number, worth: number): unknown =>
      this.parameters.fill(worth, SLOTS * parameter, SLOTS * parameter + 2);
    for (let lead = -MOST_LEAD; lead <= MOST_LEAD; lead++) {
      for (const first of [0, layout.count]) begin(first + layout.lead + MOST_LEAD + lead, MAN * lead);
    }
    for (let feature = layout.kings; feature < layout.count; feature++) {
      const sign = feature - layout.kings < layout.count - feature ? 1 : -1;
      begin(layout.count + feature, sign * KING[rules.kingsFly ? "flying" : "short"]);
    }
  }

  /** All that has been learnt, to be saved and put back. */
  get state(): Float32Array {
    return this.parameters;
  }

  /** The logit of the points that the seat to move can expect on `board`. */
  predict(): number {
    const { features, parameters, terms, signs } = this;
    this.termCount = 0;
    features.sum(this);
    const early = (this.earlyShare = Math.min(1, (features.own + features.foe) / (2 * this.board.rules.menEach)));
    let logit = 0;
    for (let term = 0; term < this.termCount; term++) {
      logit += signs[term] * (parameters[terms[term]] * early + parameters[terms[term] + 1] * (1 - early));
    }
    return logit;
  }

  /** Moves the prediction for `board` towards `points`, from 0 to 1, and gives the error that it had. */
  learn(points: number): number {
    const { parameters, terms, signs } = this;
    const error = points - 1 / (1 + Math.exp(-this.predict()));
    const early = error * this.earlyShare;
    const late = error - early;
    for (let term = 0; term < this.termCount; term++) {
      const at = terms[term];
      parameters[at] += (signs[term] * RATE * early) / Math.sqrt(1 + (parameters[at + 2] += early * early));
      parameters[at + 1] += (signs[term] * RATE * late) / Math.sqrt(1 + (parameters[at + 3] += late * late));
    }
    return error;
  }

  /** Adds the parameters up into `weights`, where a man is worth `man` logits. */
  writeWeights(weights: Weights, man: number): void {
    const { parameters, terms, signs } = this;
    const scale = (100 * PARTS) / man;
    for (let index = 0; index < weights.length; index++) {
      this.termCount = 0;
      this.weigh(index);
      let early = 0;
      let late = 0;
      for (let term = 0; term < this.termCount; term++) {
        early += signs[term] * parameters[terms[term]];
        late += signs[term] * parameters[terms[term] + 1];
      }
      weights[index] = packWeight(scale * early, scale * late);
    }
  }

  newWeights(): Weights {
    return new Int32Array(2 * this.layout.count);
  }

  /** Notes the parameters that make up one weight. */
  weigh(index: number): number {
    const { layout } = this;
    const withKings = index < layout.count ? 0 : 1;
    const feature = index - withKings * layout.count;
    this.addTerm(index, 1);
    if (feature >= layout.lead) return 0;
    const mirror = this.mirrors[feature];
    if (mirror !== feature) this.addTerm(this.shared + Math.min(feature, mirror), feature < mirror ? 1 : -1);
    if (feature >= layout.bands) return 0;
    const block = (feature / BLOCK_CONTENTS) | 0;
    const contents = feature - block * BLOCK_CONTENTS;
    const first = this.tiles + 2 * TILE_CONTENTS * (2 * block + withKings);
    this.addTerm(first + (contents % TILE_CONTENTS), 1);
    this.addTerm(first + TILE_CONTENTS + ((contents / TILE_CONTENTS) | 0), 1);
    return 0;
  }

  private addTerm(parameter: number, sign: number): void {
    this.signs[this.termCount] = sign;
    this.terms[this.termCount++] = SLOTS * parameter;
  }
}
