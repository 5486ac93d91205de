var firstAtLeast = function(numbers, queries) {
    const asked = queries.map((value, index) => ({value, index})).sort((a, b) => a.value - b.value);
    const result = Array(queries.length).fill(0);
    let at = 0;
    for (const {value, index} of asked) {
        while (at < numbers.length && numbers[at] < value) at++;
        result[index] = at;
    }
    return result;
};
