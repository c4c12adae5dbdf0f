import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderOf, PARTS } from '@porchlight/shared/contract/parts';
import { packageRoot } from '../src/package-root';
import { temporaryFolder } from './command';

export type EditableCopy = ReturnType<typeof editableCopy>;

const COPIED = [
  ...PARTS.map(folderOf),
  'shared',
  'functions',
  'dist',
  'tools/bin',
  'tools/assets',
  'tools/src/build',
  'package.json',
  'package-lock.json',
];

/** A copy of the package whose source a test may change, as a team would. */
export function editableCopy() {
  execFileSync(process.execPath, [join(packageRoot, 'tools/compile-command.js')]);
  const root = temporaryFolder();
  for (const path of COPIED) cpSync(join(packageRoot, path), join(root, path), { recursive: true });
  symlinkSync(join(packageRoot, 'node_modules'), join(root, 'node_modules'), 'junction');

  async function whileEdited<Result>(
    { file, from, to }: { file: string; from: string; to: string },
    work: () => Promise<Result>,
  ) {
    const original = readFileSync(join(root, file), 'utf8');
    if (!original.includes(from)) throw new Error(`${file} does not contain ${from}`);
    writeFileSync(join(root, file), original.replace(from, to));
    try {
      return await work();
    } finally {
      writeFileSync(join(root, file), original);
    }
  }
  return { root, whileEdited, remove: () => rmSync(root, { recursive: true, force: true }) };
}
