var firstAtLeast = function (numbers, queries) {
  return queries.map((query) => {
    let start = 0;
    let end = numbers.length - 1;
    while (start <= end) {
      const mid = (start + end) >> 1;
      if (numbers[mid] === query) return mid;
      if (numbers[mid] < query) {
        start = mid + 1;
      } else {
        end = mid - 1;
      }
    }
    return start;
  });
};
