/** <lazy-part data-source="address">: fetches its content when it first comes into view. */

import { dataOf } from "../dom";
import { getText } from "../requests";

export class LazyPart extends HTMLElement {
  private readonly observer = new IntersectionObserver(async (entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    // On a failure its own content stays, and the next time in view tries again.
    const html = await getText(dataOf(this, "source")).catch(() => "");
    if (!html || !this.isConnected) return;
    const parent = this.parentElement;
    this.replaceWith(...new DOMParser().parseFromString(html, "text/html").body.children);
    parent?.dispatchEvent(new Event("part-loaded", { bubbles: true }));
  });

  connectedCallback(): void {
    this.observer.observe(this.firstElementChild ?? this);
  }

  disconnectedCallback(): void {
    this.observer.disconnect();
  }
}
