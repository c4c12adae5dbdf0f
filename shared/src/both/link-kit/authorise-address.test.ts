import fc from 'fast-check';
import type { SignedIn } from '../contract/callables';
import { routeFor } from '../contract/routes';
import { authoriseAddress, readAuthorisation } from './authorise-address';

const REDIRECT = 'https://assistant.example/link';
const HOME = { home: { name: 'Home', userDetails: {} } };

function signIn(locations: SignedIn['locations'], { code = 'h', state = 's', search = '' } = {}) {
  return authoriseAddress('alexa', {
    reply: { status: 'ok', code, locations, proof: 'the-proof' },
    recipient: { redirectUri: REDIRECT, state },
    loginSearch: search,
  });
}

function read(address: string, historyState?: unknown) {
  const { pathname } = new URL(address, 'https://site.example');
  return readAuthorisation(pathname, historyState, [REDIRECT]);
}

function route(...parameters: string[]): string {
  return `/alexa/success/${parameters.map(encodeURIComponent).join('/')}`;
}

test('the route holds the handle, the redirect address and the locations’ ids, and no more', () => {
  const owner = { role: 1, fName: 'Sam', lName: 'Roe' };
  const { address } = signIn({ ...HOME, flat: { name: '7 Elm Street', userDetails: { owner } } });
  expect(address).toBe(route('h', `${REDIRECT}?state=s&code=h`, '{"home":{},"flat":{}}'));
});

test('it carries the assistant’s language on', () => {
  const { address } = signIn(HOME, { search: '?state=s&user_locale=hi-IN' });
  expect(address).toMatch(/\?user_locale=hi-IN$/);
});

test.each(['\n', '\r', '\u2028', '\u2029'])('an id with the line end %j finds its route', (end) => {
  const locations = { [`top${end}floor`]: { name: `Top${end}floor`, userDetails: {} } };
  const { address, session } = signIn(locations, { state: end });
  expect(routeFor(['/alexa/success/*'], address)).toBeDefined();
  expect(read(address, session)).toMatchObject({ locations });
});

test('any state and any locations come back exactly, from an address of bounded length', () => {
  const text = fc.string({ unit: 'binary', minLength: 1 });
  const location = fc.record({ name: text, userDetails: fc.constant({}) });
  const manyLocations = fc.dictionary(text, location, { maxKeys: 40, size: 'max' });
  fc.assert(
    fc.property(manyLocations, text, (locations, state) => {
      const { address, session } = signIn(locations, { state });
      expect(`https://www.site.example${address}`.length).toBeLessThanOrEqual(6000);
      expect(read(address, session)).toEqual({
        handle: 'h',
        recipient: { redirectUri: REDIRECT, state },
        locations,
        session,
      });
    }),
    { seed: 1 },
  );
});

test('an address that is cut short anywhere is refused', () => {
  const { address, session } = signIn({ home: { name: '100% घर', userDetails: {} } });
  for (let length = '/alexa/success'.length; length < address.length; length += 1) {
    expect(read(address.slice(0, length), session)).toBe('damagedAddress');
  }
});

test.each([
  [route('h', 'https://other.example/link?state=s&code=h', '{}'), 'unknownRedirect'],
  [route('h', 'about:blank?state=s&code=h', '{}'), 'unknownRedirect'],
  [route('h', `${REDIRECT}?state=s&code=another`, '{}'), 'damagedAddress'],
  [route('h', `${REDIRECT}?state=s&code=h`, '[]'), 'damagedAddress'],
  [route('h', `${REDIRECT}?state=s&code=h`, 'null'), 'damagedAddress'],
  [route('h', `${REDIRECT}?state=s&code=h`, '{}', 'more'), 'damagedAddress'],
])('%s is refused as %s', (address, fault) => {
  expect(read(address)).toBe(fault);
});

test.each([{ code: 'another' }, { state: 'another' }])('no proof serves for %j', (change) => {
  const { session } = signIn(HOME);
  expect(read(signIn(HOME, change).address, session)).toMatchObject({
    locations: undefined,
    session: undefined,
  });
});

test.each(['home', 'x'.repeat(6000)])(
  'a copied address has no locations, short or long (%#)',
  (id) => {
    const { address } = signIn({ [id]: HOME.home });
    expect(read(address)).toMatchObject({ locations: undefined, session: undefined });
  },
);

test('an address that was written with whole locations offers them, with no proof', () => {
  const address = route('h', `${REDIRECT}?state=s&code=h`, JSON.stringify(HOME));
  expect(read(address)).toMatchObject({ locations: HOME, session: undefined });
});
