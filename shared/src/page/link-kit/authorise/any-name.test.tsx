/** @jest-environment jsdom */
import { callFunction } from '@porchlight/shared/firebase';
import { cleanup } from '@testing-library/react';
import fc from 'fast-check';
import { logIn, open, REQUEST_QUERY, SIGNED_IN } from '../testing';
import { sampleRemote } from '../testing/sample-remote';

jest.mock('@porchlight/shared/firebase');

const awkward = fc.constantFrom(
  ...'\u2028\u2029\n\r\0/\\%?#.\u202e\ufeff',
  '\ud800',
  '%2F',
  '%25',
  '..',
);
const letter = fc.oneof(awkward, fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }));
const name = fc.string({ unit: letter, maxLength: 12 }).filter((text) => text.trim() !== '');

test('any location name is shown as it is, also after a reload', async () => {
  const shown = () =>
    [...document.querySelectorAll('label bdi')].map(({ textContent }) => textContent);
  await fc.assert(
    fc.asyncProperty(fc.array(name, { minLength: 1, maxLength: 5 }), async (names) => {
      const locations = Object.fromEntries(
        names.map((text, index) => [`id${index}`, { name: text }]),
      );
      jest.mocked(callFunction).mockResolvedValue({ ...SIGNED_IN, locations });
      cleanup();
      await open(sampleRemote, `/alexa/login${REQUEST_QUERY}`);
      await logIn();
      expect(shown()).toEqual(names);
      cleanup();
      await open(sampleRemote);
      expect(shown()).toEqual(names);
    }),
    { seed: 12, numRuns: 40 },
  );
});
