import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Fault } from '../../both/contract/fault';
import { readConfig } from './read-config';

const folder = mkdtempSync(join(tmpdir(), 'config-'));
afterAll(() => rmSync(folder, { recursive: true }));

const named = (length: number) => JSON.stringify({ brand: { name: 'x'.repeat(length) } });

test.each([
  ['a name of 50 MB', () => named(50e6), /larger than 1 MB, which is the limit/],
  ['a name of 500 kB', () => named(500e3), /brand.name: .*200/],
  ['a key of 500 kB', () => JSON.stringify({ ['k'.repeat(500e3)]: 1 }), /unknown key/],
  ['deep lists', () => '['.repeat(200e3), /more than 64 levels deep/],
  ['deep objects', () => '{"a":'.repeat(100e3), /more than 64 levels deep/],
  ['a language in words', () => '{"language": "German"}', /language: must be a tag such as de/],
])('%s gets a short refusal', (_, text, cause) => {
  const file = join(folder, 'config.json');
  writeFileSync(file, text());
  const read = () => readConfig(file);
  expect(read).toThrow(Fault);
  expect(read).toThrow(cause);
  expect(read).toThrow(/^.{1,500}$/s);
});
