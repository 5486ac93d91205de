/** Has code traced on one input. The steps come first, as an endless loop's verdict takes long. */

import { persist } from "../../results/frontend/follow";
import { getJson, getText, postJson } from "../../ui/frontend/requests";
import type { Trace } from "./trace";

const POLL_SECONDS = 10;

export interface Subject {
  problem: string;
  language: string;
  source: string;
  input: string;
}

export interface Recording {
  /** Missing where nothing could run. */
  trace?: Trace;
  /** Waits for the verdict, and gives it as the server renders it. */
  ending(): Promise<string>;
}

export async function record(
  { input, ...code }: Subject,
  onDelay: (reason: string) => void,
): Promise<Recording> {
  const body = { ...code, inputs: [input], trace: true };
  const { id } = await postJson<{ id: number }>("/api/v1/runs", body);
  const { details } = await finished<{ details: Trace[] }>(`/api/v1/runs/${id}/trace`, onDelay);
  return {
    trace: details[0],
    async ending() {
      await finished(`/api/v1/runs/${id}`, () => {});
      return persist(() => getText(`/runs/${id}/ending/`));
    },
  };
}

async function finished<T>(address: string, onDelay: (reason: string) => void): Promise<T> {
  const ask = () => getJson<T & { status: string }>(`${address}?wait=${POLL_SECONDS}`);
  const onDisconnected = () => onDelay("The connection is lost. This page keeps trying.");
  for (;;) {
    const answer = await persist(ask, { onDisconnected });
    if (answer.status === "finished") return answer;
    onDelay("Waiting for a free worker…");
  }
}
