var firstAtLeast = function (numbers, queries) {
  const order = queries.map((value, index) => ({ value, index })).sort((a, b) => a.value - b.value);
  const answers = new Array(queries.length);
  let p = 0;
  for (const { value, index } of order) {
    while (p < numbers.length && numbers[p] < value) p++;
    answers[index] = p;
  }
  return answers;
};
