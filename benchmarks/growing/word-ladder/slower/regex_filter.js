var fewestChanges = function(begin, end, words) {
    const seen = new Set([begin]);
    let level = [begin];
    for (let steps = 0; level.length; steps++) {
        if (level.includes(end)) return steps;
        const next = [];
        for (const word of level) {
            const re = new RegExp([...word].map((_, i) => word.slice(0, i) + '.' + word.slice(i + 1)).join('|'));
            for (const w of words.filter(x => !seen.has(x) && re.test(x))) {
                seen.add(w);
                next.push(w);
            }
        }
        level = next;
    }
    return -1;
};
