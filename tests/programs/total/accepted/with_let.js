let total = function (numbers) {
    return Math.max(-Infinity, numbers.reduce((sum, number) => sum + number));
}
