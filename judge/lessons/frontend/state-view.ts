/** Shows the queue and the visited squares after a step of the search. */

import { find, make } from "../../ui/frontend/dom";
import { rolls, type Step, type Trace, type Visit } from "./trace";

export function showState(root: HTMLElement, trace: Trace, step: Step): void {
  const current = trace.current(step);
  const visited = trace.visits.slice(0, step.visited);
  const queued = new Set(visited.slice(step.taken));

  function token(visit: Visit): HTMLElement {
    const state = visit === current ? "current" : queued.has(visit) ? "queued" : "explored";
    const target = visit.square === step.end ? " is-target" : "";
    return make("li", `token is-${state}${target}`, String(visit.square));
  }

  find("[data-words]", root).textContent = step.words;
  find("[data-queue]", root).replaceChildren(...[...queued].map(token));
  const rounds: Visit[][] = [];
  for (const visit of visited) rounds[visit.rolls] = [...(rounds[visit.rolls] ?? []), visit];
  const table = find("[data-visited]", root);
  table.replaceChildren(
    ...rounds.flatMap((visits, count) => [
      make("span", "muted", rolls(count)),
      make("ul", "tokens", ...visits.map(token)),
    ]),
  );
  table.scrollTop = table.scrollHeight;
}
