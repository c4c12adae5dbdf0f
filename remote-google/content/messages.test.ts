import german from './messages/de.json';
import english from './messages/en.json';
import hindi from './messages/hi.json';

test('German and Hindi have every English text', () => {
  expect(Object.keys(german)).toEqual(Object.keys(english));
  expect(Object.keys(hindi)).toEqual(Object.keys(english));
});

test('German keeps a number and its sign on one line', () => {
  expect(Object.values(german).filter((text) => /\d %/.test(String(text)))).toEqual([]);
});
