var pairSum = function (numbers, target) {
  const map = new Map();
  for (let i = 0; i < numbers.length; i++) {
    const complement = target - numbers[i];
    if (complement in map) {
      return [map.get(complement), i];
    }
    map.set(numbers[i], i);
  }
  return [];
};
