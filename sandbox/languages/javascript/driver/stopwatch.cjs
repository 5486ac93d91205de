// Times a solution's calls alone, without the reading of its input or the writing of its answer.

const { cpuUsage } = process;
const clock = process.hrtime.bigint;

class Stopwatch {
  nanoseconds = 0;

  /**
   * The clock counts waiting for a core, and CPU time the compiler's thread: the lesser is nearer.
   * @template T
   * @param {() => T} work
   */
  time(work) {
    const [before, started] = [cpuUsage(), clock()];
    const result = work();
    const passed = Number(clock() - started);
    const { user, system } = cpuUsage(before);
    this.nanoseconds = Math.min(passed, 1000 * (user + system) || passed);
    return result;
  }
}

module.exports = { Stopwatch };
