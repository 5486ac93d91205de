var daysToWait = function (temperatures) {
  return temperatures.map((today, i) => {
    const rest = temperatures.slice(i + 1);
    return rest.findIndex((t) => t > today) + 1;
  });
};
