/** The one stretch in which two texts differ: `old[start:end]` became `inserted`. */

export function changeBetween(
  old: string,
  text: string,
): { start: number; end: number; inserted: string } {
  const most = Math.min(old.length, text.length);
  let start = 0;
  while (start < most && old[start] === text[start]) start++;
  let tail = 0;
  while (start + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { start, end: old.length - tail, inserted: text.slice(start, text.length - tail) };
}
