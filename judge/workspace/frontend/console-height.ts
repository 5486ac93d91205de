/** Shares the height between the editor and the console, unless the learner has done so. */

import { find } from "../../ui/frontend/dom";
import type { SplitHandle } from "../../ui/frontend/elements/split-handle";

// The editor's shares, in percent.
const LEAST = 48;
const LEAST_BESIDE_AN_EXPLANATION = 62;
// The console's tabs and buttons, and a verdict.
const SHORT_CONSOLE_REM = 10.5;

/** For when the other pane has what there is to read. */
export function favourEditor(): void {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  handle().suggest(100 * (1 - (SHORT_CONSOLE_REM * rem) / find("#solution").clientHeight));
}

export function makeRoomFor(panel: HTMLElement): void {
  if (panel.scrollHeight <= panel.clientHeight) return;
  const isExplaining = !find("#explanation-panel").hidden || !find("#steps-panel").hidden;
  handle().suggest(isExplaining ? LEAST_BESIDE_AN_EXPLANATION : LEAST);
}

/** Takes back the room that the console was given. */
export function restoreEditor(): void {
  const share = Number(handle().getAttribute("aria-valuenow"));
  handle().suggest(Math.max(share, LEAST_BESIDE_AN_EXPLANATION));
}

function handle(): SplitHandle {
  return find("#solution > split-handle");
}
