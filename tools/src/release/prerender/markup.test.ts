/** @jest-environment jsdom */
import escapeHtml from 'escape-html';
import fc from 'fast-check';
import { element, inlineJson } from './markup';

const pieces = fc.constantFrom(
  '</script>',
  '<!--',
  '<script',
  '"',
  "'",
  '&amp;',
  '&',
  '>',
  'घर',
  ' ',
);
const text = fc.string({ unit: fc.oneof(pieces, fc.string()) });
const parse = (html) => new DOMParser().parseFromString(`<body>${html}`, 'text/html').body;

test('any text stays text in an attribute, an element and inline JSON', () => {
  const property = fc.property(text, (value) => {
    const json = element('script', { type: 'application/json' }, inlineJson({ value }));
    const [script, paragraph, ...others] = parse(
      json + element('p', { title: value }, escapeHtml(value)),
    ).children;
    expect(JSON.parse(script.textContent)).toEqual({ value });
    expect([paragraph.getAttribute('title'), paragraph.textContent]).toEqual([value, value]);
    expect(others).toEqual([]);
  });
  fc.assert(property, { seed: 2026, numRuns: 200 });
});
