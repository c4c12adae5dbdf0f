import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CONTRACT_VERSION } from '@porchlight/shared/contract';
import { packageRoot } from '../src/workspace/package-root';
import { WORKSPACES } from '../testing/workspaces';

const read = (path) => JSON.parse(readFileSync(join(packageRoot, path), 'utf8'));
const root = read('package.json');
const packages = WORKSPACES.map((folder) => read(`${folder}/package.json`));

test('the root lists exactly the libraries that its packages need at run time', () => {
  const spelt = ({ dependencies = {} }) =>
    Object.entries(dependencies).map(([name, range]) => `${name} ${range}`);
  const needed = packages.flatMap(spelt).filter((entry) => !entry.startsWith('@porchlight/'));
  expect(spelt(root).sort()).toEqual([...new Set(needed)].sort());
});

test("shared's major version is the contract's, since remotes are checked against it", () => {
  expect(read('shared/package.json').version).toMatch(new RegExp(`^${CONTRACT_VERSION}\\.`));
});

test('no install, not even from git, brings the Firebase command or its native module', () => {
  const installed = Object.keys(read('package-lock.json').packages);
  expect(installed.filter((path) => /\/(firebase-tools|re2)$/.test(path))).toEqual([]);
});

test('no library of ours is an alias to another package', () => {
  const ranges = [root, ...packages].flatMap(({ dependencies, devDependencies, overrides }) =>
    Object.entries({ ...dependencies, ...devDependencies, ...overrides }),
  );
  expect(ranges.filter(([, range]) => String(range).startsWith('npm:'))).toEqual([]);
});

test("a team's tsconfig finds each of shared's entry points", () => {
  const entries = Object.entries(read('shared/package.json').exports);
  expect(read('shared/tsconfig.team.json').compilerOptions.paths).toEqual(
    Object.fromEntries(
      entries.map(([name, file]) => [`@porchlight/shared${name.slice(1)}`, [file]]),
    ),
  );
});
