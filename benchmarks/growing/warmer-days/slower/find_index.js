const daysToWait = (temperatures) =>
  temperatures.map((t, i) => temperatures.slice(i + 1).findIndex((x) => x > t) + 1);
