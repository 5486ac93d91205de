/** What the server sends for the charts and the slider. */

export interface Curves {
  turns: number[];
  exact: number[];
  /** Shorter than `turns` where the simulation was stopped. */
  simulated: number[];
}

export interface Completion extends Curves {
  /** The power of ten in which turns are counted, if any. */
  unit: string;
  marks: { turn: number; label: string }[];
}

export interface Stop {
  turn: string;
  millionths: number[];
}

export interface Bar {
  die: number;
  /** Of the expected turns, which a number may be too small to hold. Null is infinity. */
  logarithm: number | null;
  label: string;
}

export type Move = [from: number, to: number, chance: number, seen: number];

export interface Plots {
  jumps: [from: number, to: number][];
  last: number;
  die: number;
  completion: Completion;
  standing: Stop[];
  sweep: Bar[];
  meanSquare: Curves;
  moves: Move[];
}
