import fc from 'fast-check';
import { loginSchema } from './login-schema';

const DEFAULTS = { minPasswordLength: 8, maxEmailEnding: 4 };

test.each([
  ['a.b_c%d+e-1@sub.my-home.info', '12345678', true],
  [' Pat@Example.COM ', '12345678', true],
  ['pat@example.com', '        ', true],
  ['pat@example.com', '1234567', false],
  ['pat@example.online', '12345678', false],
  ['pat@example.c', '12345678', false],
  ['pat@example', '12345678', false],
  ['p at@example.com', '12345678', false],
  ['', '12345678', false],
])('"%s" with "%s" is valid: %s', (email, password, expected) => {
  expect(loginSchema(DEFAULTS).isValidSync({ email, password })).toBe(expected);
});

test('both lengths are settings', () => {
  const schema = loginSchema({ minPasswordLength: 6, maxEmailEnding: 6 });
  expect(schema.isValidSync({ email: 'pat@example.online', password: '123456' })).toBe(true);
});

test('the original rule is still exactly its pattern', () => {
  const piece = fc.constantFrom(
    'a',
    'Z',
    '1',
    '.',
    '-',
    '_',
    "'",
    ' ',
    'é',
    '@',
    '.de',
    '.berlin',
    '\n',
  );
  const part = fc.array(piece, { maxLength: 3 }).map((pieces) => pieces.join(''));
  const schema = loginSchema(DEFAULTS);
  fc.assert(
    fc.property(part, part, part, (name, domain, ending) => {
      const email = `a${name}@b${domain}.c${ending}`;
      const isValid = /^[a-z0-9._%+-]+@[a-z0-9.-]+\.[a-z]{2,4}$/.test(email.trim().toLowerCase());
      return schema.isValidSync({ email, password: '12345678' }) === isValid;
    }),
    { seed: 13, numRuns: 2000 },
  );
});
