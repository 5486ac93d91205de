/** Follows an operation, and loads the page again once it is finished. */

import { dataOf, find } from "../../ui/frontend/dom";
import { getJson, RequestError } from "../../ui/frontend/requests";

const POLL_MS = 500;

interface Progress {
  is_finished: boolean;
  fraction: number;
  activity: string;
}

export async function followProgress(box: HTMLElement): Promise<void> {
  const status = find("[role=status]", box);
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    let text: string;
    try {
      const progress = await getJson<Progress>(dataOf(box, "progress"));
      if (progress.is_finished) break;
      find<HTMLProgressElement>("progress", box).value = progress.fraction;
      text = progress.activity;
    } catch (error) {
      if (!(error instanceof RequestError && error.isPassing)) break;
      text = error.message;
    }
    if (status.textContent !== text) status.textContent = text;
  }
  location.reload();
}
