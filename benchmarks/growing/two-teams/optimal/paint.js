var canSplit = function(n, rivals) {
    const graph = {}, team = {};
    for (let i = 0; i < n; i++) graph[i] = [];
    for (const [a, b] of rivals) {
        graph[a].push(b);
        graph[b].push(a);
    }
    function paint(p, colour) {
        if (p in team) return team[p] === colour;
        team[p] = colour;
        return graph[p].every(q => paint(q, -colour));
    }
    return Object.keys(graph).every(p => p in team || paint(p, 1));
};
