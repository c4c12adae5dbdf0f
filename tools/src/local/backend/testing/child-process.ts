import { fork, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { build } from 'esbuild';
import { packageRoot } from '../../../package-root';

/** Compiles a program into `folder` as the command is compiled, and runs it. */
export async function forkCompiled(source: string, folder: string): Promise<ChildProcess> {
  const outfile = join(folder, 'program.js');
  await build({
    absWorkingDir: packageRoot,
    entryPoints: [source],
    outfile,
    bundle: true,
    platform: 'node',
    packages: 'external',
    alias: { '@porchlight/shared': './shared/src' },
    define: { __dirname: JSON.stringify(packageRoot) },
  });
  const env = { ...process.env, NODE_PATH: join(packageRoot, 'node_modules') };
  return fork(outfile, { env, execArgv: [] });
}

export function nextMessage<Message>(child: ChildProcess): Promise<Message> {
  return new Promise((resolve, reject) => {
    const fail = (code: number) => reject(new Error(`The child process ended with ${code}`));
    child.once('exit', fail).once('message', (message) => {
      child.off('exit', fail);
      resolve(message as Message);
    });
  });
}
