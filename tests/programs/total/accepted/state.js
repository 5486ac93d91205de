let kept = 0;

function total(numbers) {
    const holders = [globalThis, Array.prototype, Math, console, console.log, _, require("util")];
    for (const holder of holders) {
        if (Object.hasOwn(holder, "seen")) return -1;
        holder.seen = true;
    }
    while (numbers.length) kept += numbers.pop();
    return kept;
}
