import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { resolveConfig } from '@porchlight/shared/config';
import { readAccountsFile } from './accounts-file';
import { LocalAccounts } from './local-accounts';

const ann = { uid: 'ann', email: 'ann@example.com', password: 'ann-password' };
const shape = resolveConfig({}, { folder: __dirname }).linking.locations;
let folder: string;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'porchlight-accounts-'))));
afterEach(() => rmSync(folder, { recursive: true }));

function read(content: string | Buffer) {
  writeFileSync(join(folder, 'accounts.json'), content);
  return readAccountsFile(join(folder, 'accounts.json'), shape);
}

function savedAnn() {
  return new LocalAccounts(folder).allUsers().find(({ localId }) => localId === 'ann');
}

test('reads a file with comments, in UTF-16, with a capital in an email', () => {
  const text = `\ufeff// Test users\r\n${JSON.stringify({ users: [{ ...ann, email: 'Ann@example.com ' }] })}`;
  expect(read(Buffer.from(text, 'utf16le'))).toEqual({ users: [ann], locations: {} });
});

test('lists every fault by its place', () => {
  const users = [
    { ...ann, disable: true },
    { ...ann, email: 'ann' },
  ];
  const locations = { flat: { name: 'Flat', userDetails: { ann: { role: 'owner' } } } };

  expect(() => read(JSON.stringify({ users, locations }))).toThrow(
    /users\.0: .*"disable"[^]*users\.1\.email: [^]*locations\.flat\.userDetails\.ann\.role: must be/,
  );
  expect(() => read(JSON.stringify({ users: [ann, ann] }))).toThrow('"ann" is listed twice');
  expect(() => readAccountsFile(join(folder, 'none.json'), shape)).toThrow(
    'none.json cannot be read',
  );
});

test("changes nothing if an email is already another uid's", () => {
  const users = [ann, { ...ann, uid: 'other', email: 'owner@example.com' }];

  expect(() => new LocalAccounts(folder).apply({ users, locations: {} })).toThrow('"demo-owner"');
  expect(savedAnn()).toBeUndefined();
});

test('counts only a different password as a reset', () => {
  const applyAnn = (password: string) => {
    new LocalAccounts(folder).apply({ users: [{ ...ann, password }], locations: {} });
    return savedAnn()?.passwordUpdatedAt;
  };

  expect([applyAnn('first'), applyAnn('first')]).toEqual([0, 0]);
  expect(applyAnn('second')).toBeGreaterThan(0);
});

test('a folder from before the account with a second factor gains it, but not once it is deleted', () => {
  mkdirSync(join(folder, 'backend'));
  writeFileSync(
    join(folder, 'backend/accounts.json'),
    '{"format": 1, "users": [], "locations": {}}',
  );
  const emails = () => new LocalAccounts(folder).allUsers().map(({ email }) => email);
  expect(emails()).toEqual(['secure@example.com']);
  new LocalAccounts(folder).follow('demo-secure', undefined);
  expect(emails()).toEqual([]);
});

test('refuses saved accounts of a later format', () => {
  mkdirSync(join(folder, 'backend'));
  writeFileSync(join(folder, 'backend/accounts.json'), '{"format": 2}');
  expect(() => new LocalAccounts(folder)).toThrow('has format 2');
});

test("saved accounts that are lost or damaged are refused, never replaced by the demo's", () => {
  const file = join(folder, 'backend/accounts.json');
  new LocalAccounts(folder).apply({ users: [ann], locations: {} });
  for (const rest of ['', '{"format": 1, "users": [', '{"format": 1}']) {
    writeFileSync(file, rest);
    expect(savedAnn).toThrow(/accounts.json[^]*Restore it from a backup/);
  }
  rmSync(file);
  expect(savedAnn).toThrow(/accounts.json is missing.*delete both .*accounts.json.expected/);
  rmSync(`${file}.expected`);
  expect(savedAnn()).toBeUndefined();
});
