import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import type { Writable } from 'node:stream';
import { messageOf } from '@porchlight/shared/contract';

/** `console.log` hides a failed write. The command finishes its work, and then exits with 1. */
export function failIfOutputIsLost(): void {
  const output: Writable = process.stdout;
  let isLost = false;
  const noteLoss = (error: NodeJS.ErrnoException): void => {
    // The reader has seen enough, as `head` does.
    if (isLost || error.code === 'EPIPE') return;
    isLost = true;
    console.error(`The output is incomplete: ${messageOf(error)}`);
    process.once('exit', () => (process.exitCode = 1));
  };
  output.on('error', noteLoss);
  if (output instanceof Socket) return;

  // Node takes a short write to a file for a whole one. `writeFileSync` goes on until it is refused.
  output._write = (chunk: Buffer, _encoding, done) => {
    try {
      writeFileSync(process.stdout.fd, chunk);
    } catch (error) {
      // At once, since `--help` exits before the stream's error event.
      noteLoss(error as Error);
      return done(error as Error);
    }
    done();
  };
}

/** Says whether all of it was written, for a command that then reports success. */
export async function printWhole(
  pieces: Iterable<string> | AsyncIterable<string>,
): Promise<boolean> {
  for await (const piece of pieces) {
    if (await new Promise((resolve) => process.stdout.write(piece, resolve))) return false;
  }
  return true;
}

/** Says on standard error which site it is from, so that the output stays JSON. */
export async function printJson(value: unknown, siteName: string): Promise<void> {
  if (await printWhole([`${JSON.stringify(value, null, 2)}\n`])) console.error(`Site: ${siteName}`);
}
