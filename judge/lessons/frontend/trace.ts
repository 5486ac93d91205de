/** A search as problems/snakes/tracing.py records it. */

type Kind = "start" | "take" | "roll" | "won" | "lost";
export type StepSize = "roll" | "square" | "round";

export interface Visit {
  square: number;
  rolls: number;
}

export interface Roll {
  start: number;
  landing: number;
  end: number;
}

export interface Step {
  kind: Kind;
  taken: number;
  visited: number;
  words: string;
  landing: number | null;
  end: number | null;
}

interface Recorded {
  first: number;
  last: number;
  jumps: Record<number, number>;
  visits: [number, number][];
  steps: [Kind, number, number, string, number | null, number | null][];
  route: Roll[];
}

export class Trace {
  readonly first: number;
  readonly last: number;
  readonly jumps: Record<number, number>;
  readonly visits: Visit[];
  readonly steps: Step[];
  readonly route: Roll[];

  constructor(json: string) {
    const recorded: Recorded = JSON.parse(json);
    this.first = recorded.first;
    this.last = recorded.last;
    this.jumps = recorded.jumps;
    this.route = recorded.route;
    this.visits = recorded.visits.map(([square, rolls]) => ({ square, rolls }));
    this.steps = recorded.steps.map(([kind, taken, visited, words, landing, end]) => ({
      kind,
      taken,
      visited,
      words,
      landing,
      end,
    }));
  }

  /** The square whose rolls are being tried. */
  current(step: Step): Visit | undefined {
    return step.kind === "lost" ? undefined : this.visits[step.taken - 1];
  }

  /**
   * The steps at which a player stops, by their indices. A larger step stands for all since the
   * one before, and its words sum them up.
   */
  stops(size: StepSize): Map<number, Step> {
    const stops = new Map<number, Step>();
    let visited = 1;
    for (const [index, step] of this.steps.entries()) {
      const current = this.current(step);
      const next = this.steps[index + 1];
      if (size === "roll" || !current || !next) {
        stops.set(index, step);
        continue;
      }
      const isRoundOver = this.current(next)?.rolls !== current.rolls || next.kind === "won";
      if (size === "square" ? next.kind === "roll" : !isRoundOver) continue;
      const from = size === "square" ? current.square : `every square at ${rolls(current.rolls)}`;
      const found = this.visits.slice(visited, step.visited).map((visit) => visit.square);
      const news = found.length
        ? `New at ${rolls(current.rolls + 1)}: ${found.join(", ")}.`
        : "Nothing is new.";
      const words = `Try each roll from ${from}. ${news}`;
      stops.set(index, { ...step, words, landing: null, end: null });
      visited = step.visited;
    }
    return stops;
  }
}

export function rolls(count: number): string {
  return `${count} roll${count === 1 ? "" : "s"}`;
}
