// Loaded before a command, so that a wait of minutes moves its clock on and takes no time.
const timers = require('node:timers/promises');

const [{ setTimeout: sleep }, { now }] = [timers, Date];
let skipped = 0;

Date.now = () => now() + skipped;
timers.setTimeout = async (ms, ...rest) =>
  ms > 60_000 ? void (skipped += ms) : sleep(ms, ...rest);
