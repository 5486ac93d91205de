var smallestWindow = function(text, wanted) {
    const covers = part => {
        const count = {};
        for (const c of part) count[c] = (count[c] || 0) + 1;
        for (const c of wanted) {
            if (!count[c]) return false;
            count[c]--;
        }
        return true;
    };
    let best = "", l = 0;
    for (let r = wanted.length; r <= text.length; r++) {
        while (covers(text.slice(l, r))) {
            if (!best || r - l < best.length) best = text.slice(l, r);
            l++;
        }
    }
    return best;
};
