import fc from 'fast-check';
import { addressWithCode, addressWithError, answers, readAddressWithCode } from './return-address';

const REDIRECT = 'https://assistant.example/link';
const anyText = fc.string({ unit: 'binary', minLength: 1 });

test('a state and a code survive the address, whether or not it had a query', () => {
  const redirects = [REDIRECT, `${REDIRECT}?vendor=1`];
  fc.assert(
    fc.property(fc.constantFrom(...redirects), anyText, anyText, (redirectUri, state, code) => {
      const address = addressWithCode({ redirectUri, state }, code);
      expect(new URL(address).searchParams.getAll('state')).toEqual([state]);
      expect(readAddressWithCode(address, redirects)).toEqual({ redirectUri, state, code });
    }),
    { seed: 1 },
  );
});

test('decoding the address once gives the state, also for a reader that keeps "+"', () => {
  const state = 'a+b/c==&x=%25 é';
  const address = addressWithError({ redirectUri: REDIRECT, state }, 'access_denied');
  expect(decodeURIComponent(address)).toBe(`${REDIRECT}?error=access_denied&state=${state}`);
});

test.each([
  `${REDIRECT}.other.example?state=s&code=c`,
  `${REDIRECT}/../other?state=s&code=c`,
  `https://other.example/?${REDIRECT}?state=s&code=c`,
  `${REDIRECT}?state=s&code=c#more`,
  `${REDIRECT}?state=s&code=c&next=elsewhere`,
  `${REDIRECT}?state=s&state=s&code=c`,
  `${REDIRECT}?state=other&code=c`,
  `${REDIRECT}?state=s&code=`,
  REDIRECT,
])('%s is no answer to the request', (address) => {
  expect(answers({ redirectUri: REDIRECT, state: 's' }, address)).toBe(false);
});
