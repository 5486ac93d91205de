var pairSum = function(numbers, target) {
    const seen = [];
    for (const x of numbers) {
        if (seen.includes(target - x)) return [seen.indexOf(target - x), seen.length];
        seen.push(x);
    }
};
