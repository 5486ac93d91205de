/** Draws each of the learner's own inputs beside its box, as it is typed. */

import { find } from "../../ui/frontend/dom";
import { postForm } from "../../ui/frontend/requests";
import { makeRoomFor } from "./console-height";

const PAUSE_MS = 200;

export class InputDrawings {
  private readonly drawn = new WeakMap<Element, string>();
  private waiting = 0;

  constructor(private readonly list: HTMLElement) {}

  /** Call after any change. Only boxes whose text has changed are sent. */
  refresh(): void {
    const address = this.list.dataset.drawing;
    if (!address) return;
    clearTimeout(this.waiting);
    this.waiting = window.setTimeout(() => {
      for (const row of this.list.children) this.draw(row, address);
    }, PAUSE_MS);
  }

  private async draw(row: Element, address: string): Promise<void> {
    const input = find<HTMLTextAreaElement>("textarea", row).value;
    if (this.drawn.get(row) === input) return;
    this.drawn.set(row, input);
    const html = input.trim() ? await postForm(address, { input }).catch(() => null) : "";
    // A later text has been sent meanwhile.
    if (this.drawn.get(row) !== input) return;
    if (html === null) this.drawn.delete(row);

    const place = find("[data-drawn]", row);
    const figure = new DOMParser().parseFromString(html ?? "", "text/html").querySelector("figure");
    const earlier = place.querySelector(".drawing-frame");
    // Half-typed text cannot be drawn. The last picture stays, dimmed, so that nothing jumps.
    if (figure && earlier && !figure.querySelector("svg")) {
      earlier.classList.add("is-stale");
      earlier.firstElementChild?.setAttribute("aria-hidden", "true");
      figure.prepend(earlier);
    }
    place.replaceChildren(figure ?? "");
    if (figure && !earlier) makeRoomFor(find("#input-panel"));
  }
}
