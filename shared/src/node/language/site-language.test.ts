import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSiteLanguage } from '.';

function shellIn(language: string, makersFiles: Record<string, string>) {
  const own = mkdtempSync(join(tmpdir(), 'messages-'));
  const messages = join(own, 'makers');
  try {
    mkdirSync(messages);
    writeFileSync(join(own, 'en.json'), '{ "faq": "FAQ" }');
    for (const [name, text] of Object.entries(makersFiles))
      writeFileSync(join(messages, name), text);
    return readSiteLanguage('shell', own, { language, content: { messages } } as never).language;
  } finally {
    rmSync(own, { recursive: true });
  }
}

test.each(['de-AT.json', 'de_at.JSON', 'de.json', 'en.json'])(
  'an Austrian site takes texts from %s, and so refuses a broken one',
  (name) => {
    expect(shellIn('de-AT', { [name]: '{ "shell": { "faq": "Hilfe" } }' }).messages.faq).toBe(
      'Hilfe',
    );
    expect(() => shellIn('de-AT', { [name]: '{' })).toThrow(name);
  },
);

test('neither a broken file in another language nor another part’s texts stop the release', () => {
  const files = { 'fr.json': '{', 'de.json': '{ "cancle": "x", "catalogue": 1 }' };
  expect(shellIn('de', files).messages).toEqual({ faq: 'FAQ' });
});

test('keys may be in any letter case, but not in two', () => {
  const read = (text: string) => shellIn('de', { 'de.json': text }).messages;
  expect(read('{ "Version": 1, "Shell": { "FAQ": "Hilfe" } }')).toEqual({ faq: 'Hilfe' });
  expect(() => read('{ "shell": { "faq": "A", "FAQ": "B" } }')).toThrow('shell.FAQ: unknown key');
});
