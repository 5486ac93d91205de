var cloneGraph = function(node) {
    if (!node) return null;
    const old = [node];
    for (const cur of old)
        for (const next of cur.neighbors)
            if (!old.includes(next)) old.push(next);
    const fresh = old.map(o => new Node(o.val));
    old.forEach((o, i) => { fresh[i].neighbors = o.neighbors.map(x => fresh[old.indexOf(x)]); });
    return fresh[0];
};
