import { randomInt } from 'node:crypto';
import { createServer } from 'node:net';

function isFree(port: number) {
  return new Promise<boolean>((resolve) => {
    const probe = createServer().once('error', () => resolve(false));
    probe.listen(port, '127.0.0.1', () => probe.close(() => resolve(true)));
  });
}

/** The first of `count` free ports in a row, below the range that systems hand out themselves. */
export async function freePorts(count = 10): Promise<number> {
  const first = randomInt(1100, 3200) * 10;
  const ports = Array.from({ length: count }, (_, offset) => first + offset);
  return (await Promise.all(ports.map(isFree))).every(Boolean) ? first : freePorts(count);
}
