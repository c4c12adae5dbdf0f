import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../src/workspace/package-root';
import { DEFAULT_CONFIG } from '../src/workspace/workspace';
import { temporaryFolder } from './command';
import { WORKSPACES } from './workspaces';

export type EditableCopy = ReturnType<typeof editableCopy>;

export interface Edit {
  file: string;
  from: string;
  to: string;
}

/** Puts "Reworded" before Alexa's title, whatever its team has made that. */
export const REWORDED_TITLE: Edit = {
  file: 'remote-alexa/content/messages/en.json',
  from: '"title": "',
  to: '"title": "Reworded ',
};

/** As `npm install` would, but with links to the libraries that are here already. */
function install(root: string) {
  const link = (target: string, name: string) =>
    symlinkSync(target, join(root, 'node_modules', name), 'junction');
  mkdirSync(join(root, 'node_modules/@porchlight'), { recursive: true });
  for (const folder of WORKSPACES) link(join(root, folder), `@porchlight/${folder}`);
  const installed = join(packageRoot, 'node_modules');
  const libraries = readdirSync(installed).filter((name) => !/^(\.|@porchlight$)/.test(name));
  for (const name of libraries) link(join(installed, name), name);
}

/** A copy of the checkout whose source a test may change, as a team would. */
export function editableCopy() {
  const root = temporaryFolder();
  for (const path of [
    ...WORKSPACES,
    'examples',
    DEFAULT_CONFIG,
    'package.json',
    'package-lock.json',
  ]) {
    cpSync(join(packageRoot, path), join(root, path), { recursive: true });
  }
  install(root);

  /** Gives a function that takes the edit back. */
  function edit({ file, from, to }: Edit) {
    const original = readFileSync(join(root, file), 'utf8');
    if (!original.includes(from)) throw new Error(`${file} does not contain ${from}`);
    writeFileSync(join(root, file), original.replace(from, to));
    return () => writeFileSync(join(root, file), original);
  }

  async function whileEdited<Result>(change: Edit, work: () => Promise<Result>) {
    const undo = edit(change);
    try {
      return await work();
    } finally {
      undo();
    }
  }

  /** Puts the remote in `routed-remote/` in the place of Alexa's. */
  function swapInRoutedRemote() {
    cpSync(join(__dirname, 'routed-remote'), join(root, 'remote-alexa'), { recursive: true });
  }

  const remove = () => rmSync(root, { recursive: true, force: true });
  return { root, edit, whileEdited, swapInRoutedRemote, remove };
}
