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
