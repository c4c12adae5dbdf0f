// Loaded before a command, to stop it at one of its writes: "kill 2", "full 3" or "pause 1" in AT_WRITE.
const fs = require('node:fs');

const [what, number] = process.env.AT_WRITE.split(' ');
const rename = fs.renameSync;
let count = 0;

fs.renameSync = (from, to) => {
  if (/(history|live|pages)\.json$/.test(to) && (count += 1) === Number(number)) {
    if (what === 'full') throw new Error('ENOSPC: no space left on device, write');
    fs.writeSync(1, 'Stopped\n');
    process.kill(process.pid, what === 'kill' ? 'SIGKILL' : 'SIGSTOP');
  }
  rename(from, to);
};
