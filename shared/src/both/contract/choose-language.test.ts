import { chooseLanguage } from './choose-language';

const AVAILABLE = ['de', 'de-AT', 'en', 'hi', 'pt-BR'];

test.each([
  ['?user_locale=hi-IN', ['de'], 'hi'],
  ['?user_locale=DE_at', [], 'de-AT'],
  ['?user_locale=de-CH', [], 'de'],
  ['?user_locale=fr-FR', ['es', 'de-DE', 'en'], 'de'],
  ['?user_locale=', ['en-GB', 'de'], 'en'],
  ['', ['pt-PT'], 'pt-BR'],
  ['?user_locale=../secret', ['ja'], 'en'],
])('"%s" in a browser that reads %j gives %s', (search, languages, expected) => {
  expect(chooseLanguage({ search, languages }, AVAILABLE)).toBe(expected);
});
