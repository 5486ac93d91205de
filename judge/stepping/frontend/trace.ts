/** The API's trace, and what follows from the order of its steps. */

export interface Call {
  function: string;
  line: number;
  frame: number;
}

/** The state before `line` runs, unless the event is a return or an error. */
export interface Step extends Call {
  event: "line" | "return" | "error";
  result: string | null;
  locals: Record<string, string>;
  drawn: Record<string, number>;
  depth: number;
  /** The nearest few, innermost first. */
  callers: Call[];
  printed: number;
}

export interface LinkedNode {
  id: number;
  value: string;
  links: Record<string, number>;
}

export type ListShape = { kind: "list"; items: string[]; more: number };
export type GridShape = { kind: "grid"; rows: string[][]; more_rows: number; more_columns: number };
export type NodesShape = { kind: "nodes"; root: number; nodes: LinkedNode[]; is_cut: boolean };
export type Shape = ListShape | GridShape | NodesShape;

export interface Trace {
  trace: Step[];
  trace_shapes: Shape[];
  trace_output: string;
  trace_cut_short: string;
}

export interface Variable {
  name: string;
  text: string;
  shape?: Shape;
}

export function stepAt({ trace }: Trace, place: number): Step {
  const step = trace[place];
  if (!step) throw new RangeError(`The trace has no step ${place}`);
  return step;
}

/** A map, as a variable may be called `constructor`. Empty where there is no such step. */
export function variablesAt(trace: Trace, place: number | undefined): Map<string, Variable> {
  if (place === undefined) return new Map();
  const { locals, drawn } = stepAt(trace, place);
  const shapes = new Map(Object.entries(drawn).map(([name, at]) => [name, trace.trace_shapes[at]]));
  return new Map(
    Object.entries(locals).map(([name, text]) => [name, { name, text, shape: shapes.get(name) }]),
  );
}

/** Two nodes may read alike, and a long list may change where its text is cut. */
export function differs(now: Variable, before: Variable | undefined): boolean {
  if (now.text !== before?.text) return true;
  if (now.shape?.kind === "nodes" && before.shape?.kind === "nodes") {
    return now.shape.root !== before.shape.root;
  }
  return now.shape !== before.shape;
}

/** The last step of a call before `place`. */
export function lastStepOf(trace: Trace, frame: number, place: number): number | undefined {
  for (let at = place - 1; at >= 0; at--) if (stepAt(trace, at).frame === frame) return at;
  return undefined;
}

/** The last steps of all the calls that wait for the one at `place`, innermost first. */
export function callersSteps(trace: Trace, place: number): number[] {
  const places = [place];
  for (const at of places) {
    const caller = stepAt(trace, at).callers[0];
    const last = caller && lastStepOf(trace, caller.frame, at);
    if (last !== undefined) places.push(last);
  }
  return places.slice(1);
}

/** The nearest step in a direction that is not inside a call made from here. */
export function stepOver(trace: Trace, place: number, direction: 1 | -1): number {
  const { depth } = stepAt(trace, place);
  let at = place + direction;
  while ((trace.trace[at]?.depth ?? 0) > depth) at += direction;
  return at;
}
