var pairSum = function(numbers, target) {
    const seen = {};
    for (let i = 0; i < numbers.length; i++) {
        const key = `n${target - numbers[i]}`;
        if (key in seen) return [seen[key], i];
        seen[`n${numbers[i]}`] = i;
    }
};
