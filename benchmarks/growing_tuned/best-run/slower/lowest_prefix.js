var bestRun = function(numbers) {
    const prefix = [0];
    let best = -Infinity;
    for (const x of numbers) {
        const sum = prefix[prefix.length - 1] + x;
        best = Math.max(best, sum - Math.min(...prefix));
        prefix.push(sum);
    }
    return best;
};
