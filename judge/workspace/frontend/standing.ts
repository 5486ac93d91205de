/** Keeps the solved mark and the list of submissions true after a verdict. */

import { dataOf } from "../../ui/frontend/dom";
import { getText } from "../../ui/frontend/requests";

/** Each element of the answer takes the place of the one with its id. */
export async function refreshStanding(workspace: HTMLElement): Promise<void> {
  // The verdict is on show already; a failure here only leaves these parts as they were.
  const html = await getText(dataOf(workspace, "standing")).catch(() => "");
  for (const part of [...new DOMParser().parseFromString(html, "text/html").body.children]) {
    const shown = workspace.querySelector(`#${part.id}`);
    // A part whose version is unchanged stays, and with it the reader's place.
    const version = part.getAttribute("data-version");
    if (!version || version !== shown?.getAttribute("data-version")) shown?.replaceWith(part);
  }
}
