function firstAtLeast(numbers, queries) {
  const answers = {};
  let p = 0;
  for (const q of [...new Set(queries)].sort((a, b) => a - b)) {
    while (p < numbers.length && numbers[p] < q) p++;
    answers[`q${q}`] = p;
  }
  return queries.map((q) => answers[`q${q}`]);
}
