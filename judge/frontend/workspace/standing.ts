/** Keeps the solved mark and the list of submissions true after a verdict. */

import { dataOf, find } from "../dom";
import { getText } from "../requests";

/** Each element of the answer takes the place of the one with its id. */
export async function refreshStanding(workspace: HTMLElement): Promise<void> {
  // The verdict is on show already; a failure here only leaves these parts as they were.
  const html = await getText(dataOf(workspace, "standing")).catch(() => "");
  for (const part of [...new DOMParser().parseFromString(html, "text/html").body.children]) {
    find(`#${part.id}`, workspace).replaceWith(part);
  }
}
