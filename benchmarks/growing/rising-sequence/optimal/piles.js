var longestRising = function(numbers) {
    let piles = [];
    numbers.forEach(x => {
        let lo = 0, hi = piles.length;
        while (lo < hi) {
            let mid = Math.floor((lo + hi) / 2);
            if (piles[mid].at(-1) < x) lo = mid + 1;
            else hi = mid;
        }
        if (lo === piles.length) piles.push([]);
        piles[lo].push(x);
    });
    return piles.length;
};
