/**
 * @param {number[]} gas
 * @param {number[]} cost
 * @return {number}
 */
function canCompleteCircuit(gas, cost) {
  let start = 0;
  let tank = 0;
  let total = 0;
  for (let station = 0; station < gas.length; station++) {
    const gain = gas[station] - cost[station];
    total += gain;
    tank += gain;
    if (tank < 0) {
      // No station from start to here can get past this stretch.
      start = station + 1;
      tank = 0;
    }
  }
  return total >= 0 ? start : -1;
}
