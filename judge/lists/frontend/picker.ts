/** A link to a problem's choice of lists opens that choice over the page. */

import { find } from "../../ui/frontend/dom";
import { getText } from "../../ui/frontend/requests";

export function enablePicker(popover: HTMLElement): void {
  let newest: HTMLAnchorElement | undefined;
  document.addEventListener("click", async (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>("a[data-list-picker]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    newest = link;
    // If it cannot be fetched, a whole page load shows what is wrong.
    const html = await getText(link.href).catch(() => location.assign(link.href));
    if (!html || link !== newest) return;
    const choice = find("#list-choice", new DOMParser().parseFromString(html, "text/html"));
    find("#list-choice", popover).replaceWith(choice);
    popover.showPopover();
    find(".list-toggle, [name=name]", choice).focus();
  });
}
