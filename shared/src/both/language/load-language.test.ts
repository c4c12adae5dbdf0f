import { languageFiles } from '../../node/language';
import { loadLanguage } from '.';

async function load(siteLanguage: string, released: string[]) {
  const files = languageFiles(
    released.map((tag) => ({ version: 1, tag, direction: 'ltr', messages: {} })),
  );
  const readData = jest.fn(async (path) =>
    files.has(path) ? JSON.parse(files.get(path)) : undefined,
  );
  const { tag } = await loadLanguage({ site: { language: siteLanguage }, readData } as never);
  return { tag, requests: readData.mock.calls.length };
}

test('the site’s language takes one request', async () => {
  expect(await load('de', ['de', 'en'])).toEqual({ tag: 'de', requests: 1 });
});

test.each([
  ['de-AT', ['de', 'en'], 'de'],
  ['fr', ['de', 'en'], 'en'],
  ['de', ['en'], 'en'],
  ['en', ['de'], 'de'],
])('a site that has turned to %s shows a release of %j in %s', async (site, released, tag) => {
  expect(await load(site, released)).toMatchObject({ tag });
});
