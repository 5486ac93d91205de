var longestRising = function(numbers) {
    const values = [...new Set(numbers)].sort((a, b) => a - b);
    const rank = new Map(values.map((v, i) => [v, i + 1]));
    const tree = new Array(values.length + 1).fill(0);
    let best = 0;
    for (const x of numbers) {
        let len = 1;
        for (let i = rank.get(x) - 1; i > 0; i -= i & -i) len = Math.max(len, tree[i] + 1);
        for (let i = rank.get(x); i < tree.length; i += i & -i) tree[i] = Math.max(tree[i], len);
        best = Math.max(best, len);
    }
    return best;
};
