var daysToWait = function(temperatures) {
    const out = temperatures.map(() => 0);
    let pending = [];
    temperatures.forEach((t, day) => {
        pending = pending.filter(d => {
            if (temperatures[d] >= t) return true;
            out[d] = day - d;
            return false;
        });
        pending.push(day);
    });
    return out;
};
