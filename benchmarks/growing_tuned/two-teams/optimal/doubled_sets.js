var canSplit = function(n, rivals) {
    const parent = Array.from({length: 2 * n}, (_, i) => i);
    const find = x => parent[x] === x ? x : (parent[x] = find(parent[x]));
    return rivals.every(([a, b]) => {
        if (find(a) === find(b)) return false;
        parent[find(a)] = find(b + n);
        parent[find(b)] = find(a + n);
        return true;
    });
};
