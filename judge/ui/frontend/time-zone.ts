/** The reader's time zone: the one that they chose, or else the browser's. */

const YEAR_SECONDS = 365 * 24 * 3600;

/** Undefined stands for the browser's, which also serves where it does not know the chosen one. */
export function chosenZone(): string | undefined {
  const timeZone = document.documentElement.dataset.zone || undefined;
  try {
    return timeZone && new Intl.DateTimeFormat(undefined, { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

/** The server counts days in it, until the learner chooses a zone. */
export function reportBrowserZone(): void {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  // biome-ignore lint/suspicious/noDocumentCookie: cookieStore exists only under HTTPS.
  document.cookie = `ladder_zone=${timeZone}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}
