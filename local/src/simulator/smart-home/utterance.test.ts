import fc from 'fast-check';
import { readUtterance, spoken } from './utterance';

test.each([
  ['Alexa, turn on the Bedroom light.', { lamp: 'bedroom light', wish: { on: true } }],
  ['switch it off', { lamp: 'it', wish: { on: false } }],
  ['Hey Google, dim the desk lamp to 0 percent', { lamp: 'desk lamp', wish: { brightness: 0 } }],
  ['Is it on?', { lamp: 'it', wish: {} }],
  ['Sync my devices', 'discover'],
  ['Make tea', undefined],
])('"%s" is understood as %j', (words, expected) => {
  expect(readUtterance(words)).toEqual(expected);
});

test('a lamp of any name can be dimmed', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.nat(100), (text, brightness) => {
      const name = `My ${text} lamp`;
      expect(readUtterance(`Set the ${name} to ${brightness}%`)).toEqual({
        lamp: spoken(name),
        wish: { brightness },
      });
    }),
    { seed: 14 },
  );
});
