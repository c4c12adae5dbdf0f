import fc from 'fast-check';
import { accountEmail, tidyEmail } from './email';

const MARKS = [
  ...'\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2066\u2069\u2060\ufeff\u00ad\u061c\u3164',
];

test('invisible marks go wherever they are, and so do the spaces that they hid', () => {
  const marks = fc.string({ unit: fc.constantFrom(...MARKS), maxLength: 3 });
  const padding = fc.string({ unit: fc.constantFrom(...MARKS, ' ', '\u00a0', '\n'), maxLength: 4 });
  fc.assert(
    fc.property(padding, marks, marks, padding, (before, one, two, after) => {
      expect(tidyEmail(`${before}Zoë${one}@müller${two}.de${after}`)).toBe('Zoë@müller.de');
    }),
    { seed: 23, numRuns: 500 },
  );
});

test.each(['علی\u200cرضا@example.com', 'क्\u200dष@example.in'])(
  'a joiner that %s is spelt with stays',
  (email) => expect(accountEmail(`\u200d${email}\u200c`)).toBe(email),
);
