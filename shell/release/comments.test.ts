import fc from 'fast-check';
import { readPages } from './read-pages';
import { releaseContent } from './release-content';
import { makerSite } from './testing/maker-site';

const site = (markdown: string) => makerSite({ 'pages/warranty.md': markdown });
const page = (markdown: string) => readPages(site(markdown)).pages.warranty;

const TABLE = '| a | b |\n| - | - |\n';

test.each([
  ['a block', '# A\n\n<!-- private -->\n\nText', '# A\n\nText'],
  ['a sentence', '# A\n\nOne <!-- private --> two<!--private-->.', '# A\n\nOne two.'],
  ['paragraphs', '# A\n\nOne <!-- x\n\n## private\n\n- y --> two', '# A\n\nOne two'],
  ['headings', '# A <!-- private -->\n## <!-- private --> B', '# A\n## B'],
  ['a cell', `# A\n\n${TABLE}| 1 <!-- private | x --> | 2 |`, `# A\n\n${TABLE}| 1 | 2 |`],
  ['a row', `# A\n\n${TABLE}<!-- | private | x | -->\n| 1 | 2 |`, `# A\n\n${TABLE}| 1 | 2 |`],
  ['a list', '# A\n\n- a\n  <!-- private -->\n- b', '# A\n\n- a\n- b'],
  ['a quotation', '# A\n\n> a <!-- x\n> private --> b', '# A\n\n> a b'],
  ['indentation', '# A\n\n    <!-- private -->\n\nText', '# A\n\nText'],
  ['a link', '# A\n\n[a<!-- private -->](/faq<!-- x -->)', '# A\n\n[a](/faq)'],
  ['a description', '# A\n\n![a <!-- private -->b](drawing:room)', '# A\n\n![a b](drawing:room)'],
  ['what would be faults', '# A\n\n<!-- {{x}} [a](b) ![](c.png) -->', '# A'],
  ['an open fence', '# A\n\n<!--\n```\n-->\n\nText <!-- private -->', '# A\n\nText'],
  ['one backtick', '# A\n\na <!-- ` --> b <!-- private ` -->', '# A\n\na b'],
  ['nothing', '# A\n\na<!-->b<!---->c', '# A\n\nabc'],
  ['CRLF', '# A\r\n\r\n<!-- x\r\n\r\nprivate -->\r\nText', '# A\n\nText'],
  ['a definition', '# A\n\n[//]: # (private)\n\nText', '# A\n\nText'],
  ['the top', '<!-- private -->\n---\ntitle: B\n---\n# A', '---\ntitle: B\n---\n# A'],
  [
    'settings',
    '---\n# private\ntitle: B <!-- private -->\n<!-- menu: footer -->\ndescription: C # private\nsample: "no" # it\'s "private"\n---\n# A',
    '---\ntitle: B\ndescription: C\n---\n# A',
  ],
])('a comment in or with %s leaves no trace', (_, commented, plain) => {
  expect(page(commented)).toEqual(page(plain));
});

test('any comment at any space of a page leaves the page as it was', () => {
  const words =
    `---\ntitle: Our terms\n---\n# The terms\n\nTwo *whole years*, [see here](/faq).\n\n- one item\n\n> a quotation\n\n${TABLE}| 1 | 2 |`.split(
      ' ',
    );
  const pieces = fc.constantFrom(
    'private',
    '\n',
    '\n\n',
    '`',
    '```',
    '~~~',
    '|',
    '# ',
    '---\n',
    ' ',
    '*',
  );
  const comment = fc.array(pieces).map((parts) => `<!-- ${parts.join('')} -->`);
  const plain = page(words.join(' '));
  const property = fc.property(
    fc.dictionary(fc.nat(words.length - 2).map(String), comment),
    (comments) => {
      const commented = words.map((word, at) => (comments[at] ? `${word} ${comments[at]}` : word));
      expect(page(commented.join(' '))).toEqual(plain);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a comment in a code span or a fence is text, and so is a # in quotes or before a number', () => {
  const settings = '---\ntitle: The #1 lock\ndescription: "Room # 5" # private\n---\n';
  const code = '`<!-- a -->` <!-- private -->\n\n```\n<!-- b\n```\n\n~~~html\n<!-- c -->\n~~~';
  expect(page(`${settings}# A\n\n${code}`)).toMatchObject({
    title: 'The #1 lock',
    description: 'Room # 5',
    lead: [
      { tag: 'p', children: [{ tag: 'code', children: ['<!-- a -->'] }] },
      { tag: 'pre', children: ['<!-- b\n'] },
      { tag: 'pre', children: ['<!-- c -->\n'] },
    ],
  });
});

test.each([
  ['# A\n\nText <!-- private', 'line 3: the comment that starts here needs a closing -->'],
  [
    '# A\n<!-- a\n\nText\n\n<!-- b -->',
    'line 2: the comment that starts here needs a closing --> before',
  ],
  ['# A\n\n\\<\\!-- private \\--\\>', 'line 3: this looks like a comment'],
  ['# A\n\n&lt;!-- private --&gt;', 'line 3: this looks like a comment'],
  ['# A\n\n<!– private –>', 'line 3: this looks like a comment'],
  ['---\ntitle: A <!— private —>\n---', 'line 2: this looks like a comment'],
  ['---\ntitle: A #private\n---', 'line 2: this # may start a comment'],
  ['<!--\n\n-->\n# A <!--\n-->\n\n{{b}}', 'line 7: {{b}} is not a placeholder'],
])('%j is a fault with its line in the file', (markdown, message) => {
  expect(() => page(markdown)).toThrow(`warranty.md, ${message}`);
});

test('no comment is in a released file, menu or warning', async () => {
  const { files, ...rest } = await releaseContent(
    site(
      '---\nmenu: footer\n---\n# Warranty <!-- Internal: a -->\n\n<!-- Internal: b -->\n\nTwo years.',
    ),
  );
  const released = [...files.values(), JSON.stringify(rest)].join();
  expect(released).toContain('Two years.');
  expect(released).not.toContain('Internal');
});
