function bestRun(numbers) {
  return numbers.reduce(
    (state, x) => {
      const current = Math.max(x, state.current + x);
      return { ...state, current, best: Math.max(state.best, current) };
    },
    { current: 0, best: -Infinity },
  ).best;
}
