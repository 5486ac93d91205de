/** <tab-set>: makes the ARIA tabs inside it work, by pointer and by arrow keys. */

import { find } from "../dom";

export class TabSet extends HTMLElement {
  connectedCallback(): void {
    const tabs = [...find("[role=tablist]", this).querySelectorAll<HTMLElement>("[role=tab]")];
    for (const tab of tabs) {
      tab.tabIndex = tab.getAttribute("aria-selected") === "true" ? 0 : -1;
      tab.addEventListener("click", () => select(tabs, tab));
      tab.addEventListener("keydown", (event) => {
        const shown = tabs.filter((each) => !each.hidden);
        const index = shown.indexOf(tab);
        const places: Record<string, number> = {
          ArrowLeft: index - 1,
          ArrowRight: (index + 1) % shown.length,
          Home: 0,
          End: -1,
        };
        const place = places[event.key];
        if (place === undefined || event.altKey || event.metaKey) return;
        event.preventDefault();
        shown.at(place)?.click();
        shown.at(place)?.focus();
      });
    }
  }
}

function select(tabs: HTMLElement[], chosen: HTMLElement): void {
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", String(tab === chosen));
    tab.tabIndex = tab === chosen ? 0 : -1;
    find(`#${tab.getAttribute("aria-controls")}`).hidden = tab !== chosen;
  }
}
