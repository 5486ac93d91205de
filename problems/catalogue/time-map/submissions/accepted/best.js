class TimeMap {
  constructor() {
    this.histories = new Map();
  }

  set(key, value, timestamp) {
    if (!this.histories.has(key)) {
      this.histories.set(key, []);
    }
    this.histories.get(key).push({ time: timestamp, value });
  }

  get(key, timestamp) {
    const history = this.histories.get(key) ?? [];
    // Entries before low are early enough, and those from high on are too late.
    let low = 0;
    let high = history.length;
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (history[middle].time <= timestamp) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low === 0 ? "" : history[low - 1].value;
  }
}
