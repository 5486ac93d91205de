/** Follows a submission or a run to its end: by its event stream, and failing that by polling. */

import { getJson, getText, RequestError } from "../../ui/frontend/requests";

export type Kind = "submissions" | "runs";

/** The part of the API's result that scripts read. The server renders the whole of it. */
export interface Result {
  status: "queued" | "running" | "finished";
  verdict: string | null;
  passed: number;
  total: number;
}

export interface Listener {
  onProgress(result: Result): void;
  onDisconnected(): void;
}

// A proxy that holds a stream back raises no error, so silence counts as one.
const FIRST_SILENCE_MS = 3000;
// The server repeats itself every 15 s or so. A crowd in the queue must not all turn to polling.
const LATER_SILENCE_MS = 25_000;
const POLL_SECONDS = 3;
// A poll is answered the moment that there is a verdict. A longer one only shows less progress.
const POLL_SECONDS_IN_THE_QUEUE = 10;
const LONGEST_PAUSE_MS = 5000;

export async function follow(
  kind: Kind,
  id: number,
  listener: Listener,
): Promise<{ result: Result; html: string }> {
  const address = `/api/v1/${kind}/${id}`;
  let result = await stream(`${address}/events`, listener);
  while (result?.status !== "finished") {
    const wait: number = result?.status === "queued" ? POLL_SECONDS_IN_THE_QUEUE : POLL_SECONDS;
    result = await persist(() => getJson<Result>(`${address}?wait=${wait}`), listener);
    listener.onProgress(result);
  }
  return { result, html: await persist(() => getText(`/${kind}/${id}/result/`), listener) };
}

/** Resolves with the finished result, or with null if the stream fails first. */
function stream(address: string, listener: Listener): Promise<Result | null> {
  return new Promise((resolve) => {
    const events = new EventSource(address);
    let timer = setTimeout(() => end(null), FIRST_SILENCE_MS);

    function end(result: Result | null): void {
      clearTimeout(timer);
      events.close();
      resolve(result);
    }

    events.addEventListener("error", () => end(null));
    events.addEventListener("message", (event) => {
      const result: Result = JSON.parse(event.data);
      listener.onProgress(result);
      clearTimeout(timer);
      if (result.status === "finished") end(result);
      else timer = setTimeout(() => end(null), LATER_SILENCE_MS);
    });
  });
}

/** Tries again for as long as a failure may pass. */
export async function persist<T>(
  attempt: () => Promise<T>,
  listener?: Pick<Listener, "onDisconnected">,
): Promise<T> {
  for (let pause = 250; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof RequestError && error.isPassing)) throw error;
      listener?.onDisconnected();
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
}
