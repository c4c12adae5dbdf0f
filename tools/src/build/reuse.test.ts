import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { integrityOf, writeFiles } from '@porchlight/shared/files';
import { temporaryFolder } from '../../testing/command';
import { libraryVersions } from './library-versions';
import type { Release } from './manifest';
import { reuseFrom } from './reuse';

const folder = temporaryFolder();
afterAll(() => rmSync(folder, { recursive: true }));

test('a file is taken over only if it is sound, and the same code would make it from the same', async () => {
  const first = reuseFrom(undefined, 'code');
  await first.reuse('a.txt', { row: 1 }, () => ({ contents: 'old', notes: ['said'] }));
  writeFiles(folder, [['a.txt', 'old']]);
  const manifest = { made: first.made, files: { 'a.txt': integrityOf('old') } };
  const again = async (code: string, from: object) => {
    const { reuse } = reuseFrom({ folder, manifest } as unknown as Release, code);
    const { contents, notes } = await reuse('a.txt', from, () => ({ contents: 'new' }));
    return [String(contents), notes];
  };

  expect(await again('code', { row: 1 })).toEqual(['old', ['said']]);
  expect(await again('code', { row: 2 })).toEqual(['new', undefined]);
  expect(await again('other code', { row: 1 })).toEqual(['new', undefined]);
  writeFiles(folder, [['a.txt', 'olt']]);
  expect(await again('code', { row: 1 })).toEqual(['new', undefined]);
});

test("a library's own dependencies count, also where they are nested or form a circle", () => {
  const library = (path: string, version: string, needs: string): [string, string] => [
    join('node_modules', path, 'package.json'),
    JSON.stringify({ version, dependencies: { [needs]: '*' } }),
  ];
  writeFiles(folder, [
    library('pdf', '1.0.0', 'font'),
    library('font', '9.0.0', 'pdf'),
    library('pdf/node_modules/font', '2.0.0', 'pdf'),
  ]);
  expect(libraryVersions(['pdf', 'fs', 'absent'], [folder])).toEqual(['font@2.0.0', 'pdf@1.0.0']);
});
