function total(numbers) {
    const holders = [Buffer.prototype, TextEncoder, setTimeout, process, process.env, process.stdout];
    for (const holder of holders) {
        if (holder.seen) return -1;
        holder.seen = true;
    }
    return process.on("exit", () => {}).listenerCount("exit") * _.sum(numbers);
}
