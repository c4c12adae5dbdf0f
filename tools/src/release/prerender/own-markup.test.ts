import fc from 'fast-check';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { markupFault } from './own-markup';

test.each([
  ['</div></main><p>beside the footer', 'closes one of the shell’s'],
  ['</main><main><div>', 'closes one of the shell’s'],
  ['<div>', 'leaves a tag open'],
  ['<a href="https://elsewhere.example">', 'leaves a tag open'],
  ['<!--', 'leaves a tag open'],
  ['<textarea>', 'leaves a tag open'],
  ['<plaintext>', 'leaves a tag open'],
  ['<script id=boot type=application/json>{}</script>', 'the id "boot"'],
  ['<p ID="&#114;oot"></p>', 'the id "root"'],
  ['<script src="/x.js"></script>', 'a <script>'],
  ['<BASE href="https://elsewhere.example">', 'a <base>'],
  ['<meta http-equiv=refresh content=0>', 'acts as a header'],
  ['<meta name=Referrer content=unsafe-url>', 'acts as a header'],
  ['<body hidden>', 'attributes for <body>'],
])('refuses %s', (markup, fault) => {
  expect(markupFault(markup)).toContain(fault);
});

test('takes whatever React makes of any text', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('</div>', '<!--', ' id="boot"'),
  );
  const tag = fc.constantFrom('p', 'pre', 'button', 'svg', 'main', 'details');
  fc.assert(
    fc.property(tag, text, (name, words) => {
      const inner = createElement(name, { title: words }, words);
      expect(markupFault(renderToString(createElement('div', null, inner)))).toBeUndefined();
    }),
    { seed: 11 },
  );
});
