/** Hands an account the work that the browser holds outside it. */

import { newKey } from "../../../ui/frontend/requests";
import { Shelf } from "../../../ui/frontend/storage";
import { Outbox } from "./outbox";

// More could push the account's own draft out of its history.
const MOST_GUEST_VERSIONS = 5;

export function gatherWork(owner: string): Outbox {
  const outbox = new Outbox(owner);
  const guests = owner ? new Outbox("") : outbox;
  moveBrowserDrafts(new Shelf("sessionStorage", "guest"), guests);
  if (owner) {
    moveBrowserDrafts(new Shelf("localStorage", owner), outbox);
    claim(guests, outbox);
  }
  return outbox;
}

/** All at once, so that none is left for the next user of this tab. */
function claim(guests: Outbox, outbox: Outbox): void {
  const counts = new Map<string, number>();
  const discarded = new Set<string>();
  for (const version of guests.versions) {
    guests.remove(version);
    const draft = `${version.problem}:${version.kind}`;
    const count = counts.get(draft) ?? 0;
    if (version.isUntouched && count === 0) discarded.add(draft);
    if (version.isUntouched || count >= MOST_GUEST_VERSIONS) continue;
    counts.set(draft, count + 1);
    // What was reset goes to the history alone.
    outbox.add({
      ...version,
      ...(discarded.has(draft) ? { typed_at_ms: 0 } : { isFromGuest: true }),
    });
  }
}

/** Release 0.1.0 kept drafts in the browser alone, with no time: any other version is newer. */
function moveBrowserDrafts(shelf: Shelf, outbox: Outbox): void {
  for (const name of shelf.keys()) {
    const [, place, problem, kind] = name.match(/^(work|review):(.+?):(?:code:)?(\w+)$/) ?? [];
    if (!problem || !kind || kind === "language" || kind === "review") continue;
    const review = place === "review" ? (shelf.read(`review:${problem}:review`) ?? "0") : "";
    const text = shelf.read(name);
    // Removed first, to make room.
    shelf.write(name, null);
    const version = { problem, kind, review, text, key: newKey(), typed_at_ms: 0 };
    if (text !== null && !outbox.add(version)) shelf.write(name, text);
  }
}
