import fc from 'fast-check';
import { redirectWithCode } from './link-request';

test('any state survives one decoding of the redirect, by either method', () => {
  const addresses = fc.constantFrom('https://a.example/r', 'https://a.example/r?vendor=1');
  const property = fc.property(addresses, fc.string({ unit: 'binary' }), (redirectUri, state) => {
    const redirect = redirectWithCode({ redirectUri, state }, 'the-code');
    const { searchParams } = new URL(redirect);

    expect(redirect.startsWith(redirectUri)).toBe(true);
    expect(searchParams.getAll('state')).toEqual([state]);
    expect(searchParams.getAll('code')).toEqual(['the-code']);
    expect(decodeURIComponent(/state=([^&]*)/.exec(redirect)![1]!)).toBe(state);
  });
  fc.assert(property, { seed: 1 });
});
