/** <local-time>: rewrites the <time> inside it, which the server gives in UTC, in the reader's zone. */

import { find } from "../dom";
import { chosenZone } from "../time-zone";

const timeZone = chosenZone();

export class LocalTime extends HTMLElement {
  connectedCallback(): void {
    const time = find<HTMLTimeElement>("time", this);
    const moment = new Date(time.dateTime);
    const isThisYear = moment.getFullYear() === new Date().getFullYear();
    time.title = moment.toLocaleString(undefined, {
      dateStyle: "full",
      timeStyle: "long",
      timeZone,
    });
    time.textContent = moment.toLocaleString(undefined, {
      year: isThisYear ? undefined : "numeric",
      month: "short",
      day: "numeric",
      ...("dateOnly" in this.dataset ? {} : { hour: "numeric", minute: "2-digit" }),
      timeZone,
    });
  }
}
