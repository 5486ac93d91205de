const daysToWait = (temperatures) => {
  const out = Array(temperatures.length).fill(0);
  const stack = [];
  for (let today = 0; today < temperatures.length; today++) {
    const temp = temperatures[today];
    while (stack.length && temperatures[stack[-1]] < temp) {
      const earlier = stack.pop();
      out[earlier] = today - earlier;
    }
    stack.push(today);
  }
  return out;
};
