function firstAtLeast(numbers, queries) {
  const ordered = [...queries].sort();
  const answers = new Map();
  let pointer = 0;
  for (const q of ordered) {
    while (pointer < numbers.length && numbers[pointer] < q) {
      pointer++;
    }
    answers.set(q, pointer);
  }
  return queries.map((q) => answers.get(q));
}
