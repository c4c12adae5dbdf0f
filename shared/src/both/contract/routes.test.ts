import fc from 'fast-check';
import { ownerOf, STOCK_REMOTES } from './parts';
import { releaseFileUrl } from './release';
import { isSamePath, matchScreen, routeFor } from './routes';

// The router warns of the broken escape below.
jest.spyOn(console, 'warn').mockImplementation();

const seeded = { seed: 2026, numRuns: 200 };
const text = fc.string({ unit: 'grapheme', minLength: 1 });

test.each([
  ['/alexa/login', 'alexa'],
  ['/google-assistant/success/a/https%3A%2F%2Falexa.amazon.co.jp/b', 'google'],
  ['/smartiotdevices/manual', 'catalogue'],
  ['/product', 'catalogue'],
  ['/products', 'shell'],
  ['/faq/alexa', 'shell'],
  ['/', 'shell'],
])('%s belongs to %s', (pathname, owner) => {
  expect(ownerOf(pathname, STOCK_REMOTES)).toBe(owner);
});

test.each([
  ['/product/:model/info', '/Product/ICR2S+F/info/', true],
  ['/product/:model/info', '/product/info', false],
  ['/product/:model/info', '/product/a/info/more', false],
  ['/alexa/success/*', '/alexa/success', true],
  ['/alexa/success/*', '/alexa/success/a/%E0%A', true],
  ['/alexa/success/*', '/alexa/successful', false],
])('%s against %s is %s', (pattern, pathname, matches) => {
  expect(routeFor([pattern], pathname) === pattern).toBe(matches);
});

test('the first screen with a matching route wins, by the best of its routes', () => {
  const screens = [{ paths: ['/a/*', '/a/:id'] }, { paths: ['/a/b'] }];
  expect(matchScreen(screens, '/a/b')).toEqual({ screen: screens[0], route: '/a/:id' });
});

test('any text, once encoded, fills exactly one segment', () => {
  const fits = (model) => !!routeFor(['/p/:model/info'], `/p/${encodeURIComponent(model)}/info`);
  fc.assert(fc.property(text, fits), seeded);
});

test('a path is the same raw and encoded, and a broken escape is no path', () => {
  expect(isSamePath('/product/ICR2S+F/info', '/product/ICR2S%2BF/info')).toBe(true);
  expect(isSamePath('/a%', '/a%')).toBe(false);
});

test("a release file's name survives its address", () => {
  const property = fc.property(text, (name) => {
    const { pathname } = new URL(releaseFileUrl('https://a.example', 'id', `data/x${name}.json`));
    expect(decodeURIComponent(pathname)).toBe(`/releases/id/data/x${name}.json`);
  });
  fc.assert(property, seeded);
});
