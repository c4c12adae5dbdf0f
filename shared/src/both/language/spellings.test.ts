import fc from 'fast-check';
import { spellingsOf } from '.';

test.each([
  ['Außensirene', ['aussensirene']],
  ['GROẞ', ['gross']],
  ['Türöffner', ['turoffner', 'tueroeffner']],
  ['Tu\u0308r', ['tur', 'tuer']],
  ['Détecteur', ['detecteur']],
  ['Cœur', ['coeur']],
  ['Dørlås', ['dorlas', 'doerlaas']],
  ['Włącznik', ['wlacznik']],
  ['IŞIK ışık', ['isik isik']],
  ['ＫＰ１', ['kp1']],
  ['Bauelement', ['bauelement']],
  ['ताला', ['ताला']],
])('%s', (text, spellings) => {
  expect(spellingsOf(text)).toEqual(spellings);
});

test('neither letter case nor the form of an accent changes a spelling', () => {
  const letters = fc.constantFrom(...'aäoöuüeéßsøåæłıi -1');
  fc.assert(
    fc.property(fc.string({ unit: letters }), (text) => {
      expect(spellingsOf(text.toUpperCase().normalize('NFD'))).toEqual(spellingsOf(text));
      for (const spelling of spellingsOf(text)) expect(spelling).toMatch(/^[a-z1 -]*$/);
    }),
    { seed: 1 },
  );
});
