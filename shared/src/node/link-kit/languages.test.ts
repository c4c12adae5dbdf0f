import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Assistant } from '../../both/contract/parts';
import { SAMPLE_MESSAGES } from '../../page/link-kit/testing/sample-remote';
import { readMessageFolder } from '../language/message-folder';
import { KIT_MESSAGES, readLanguages } from './languages';
import { STARTER_MESSAGES } from './starter-messages';

function languagesWith(files: Record<string, unknown>, assistant: Assistant = 'alexa') {
  const messages = mkdtempSync(join(tmpdir(), 'messages-'));
  try {
    for (const [name, content] of Object.entries(files)) {
      const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
      writeFileSync(join(messages, name), isRaw ? content : JSON.stringify(content));
    }
    const languages = readLanguages(assistant, {
      own: SAMPLE_MESSAGES,
      makers: messages,
      sections: ['alexa', 'google'],
    });
    return Object.fromEntries(languages.map((language) => [language.tag, language]));
  } finally {
    rmSync(messages, { recursive: true });
  }
}

test('German and Hindi have every English text of the kit', () => {
  const { files } = readMessageFolder(KIT_MESSAGES);
  const keys = Object.fromEntries(files.map(({ tag, entries }) => [tag, Object.keys(entries)]));
  expect(keys).toEqual({ en: keys.en, de: keys.en, hi: keys.en });
});

test('a correction reaches its own language only, and a section its own assistant', () => {
  const files = { 'en.json': { cancel: 'Stop', google: { title: 'Hi', cancel: 'Never mind' } } };
  const alexa = languagesWith(files);
  expect(alexa.en?.messages).toMatchObject({ cancel: 'Stop', email: 'Email' });
  expect(alexa.en?.messages.title).not.toBe('Hi');
  expect(alexa.de?.messages.cancel).toBe('Abbrechen');
  const google = languagesWith(files, 'google');
  expect(google.en?.messages).toMatchObject({ cancel: 'Never mind', title: 'Hi' });
});

test('a new language falls back on its wider form, and then on corrected English', () => {
  const languages = languagesWith({
    'en.json': { close: 'Done' },
    'de_at.JSON': { cancel: 'Lieber nicht' },
    'ar.json': { cancel: 'إلغاء' },
    '._ar.json': 'left by a Mac',
    'notes.txt': 'not a language',
  });
  expect(Object.keys(languages)).toEqual(['ar', 'de', 'de-AT', 'en', 'hi']);
  expect(languages['de-AT']?.messages).toMatchObject({ cancel: 'Lieber nicht', or: 'ODER' });
  expect(languages.ar).toMatchObject({ direction: 'rtl', messages: { close: 'Done' } });
});

test.each([
  ['UTF-16', Buffer.from('\ufeff{"close": "Fermé"}', 'utf16le')],
  ['Windows-1252', Buffer.from('{"close": "Fermé"}', 'latin1')],
  ['a BOM, a comment and a last comma', '\ufeff// ours\r\n{"close": "Fermé",}'],
])('reads a file with %s', (_, content) => {
  expect(languagesWith({ 'fr.json': content }).fr?.messages.close).toBe('Fermé');
});

test.each([
  [{ 'en.json': { cancle: 'x' } }, 'en.json: cancle: unknown key. Did you mean "cancel"?'],
  [{ 'en.json': { alxea: {} } }, 'alxea: unknown key. Did you mean "alexa"?'],
  [{ 'en.json': { constructor: 'x' } }, 'constructor: unknown key'],
  [{ 'en.json': { alexa: { titel: 'x' } } }, 'alexa.titel: unknown key. Did you mean "title"?'],
  [{ 'en.json': { title: 'x' } }, 'put it inside "alexa" or "google"'],
  [{ 'en.json': { alexa: 'x' } }, 'alexa: must be an object'],
  [{ 'en.json': { cancel: ' ' } }, 'cancel: must be some text in quotes (found " ")'],
  [{ 'en.json': { cancel: 'Leave {Brand}' } }, 'placeholder {Brand}. Did you mean {brand}?'],
  [{ 'en.json': { cancel: '{whatever}' } }, 'Allowed here: {brand}, {assistant}'],
  [{ 'en.json': { cancel: 'Leave {{brand}}' } }, 'stray brace'],
  [{ 'en.json': { sharedLocation: 'Of {owner}' } }, 'must contain {location}'],
  [{ 'en.json': { version: 2 } }, 'has version 2'],
  [{ 'en.json': [] }, 'must hold one object'],
  [{ 'en.json': '{"cancel" "x"}' }, 'line 1, column 11'],
  [{ 'french.json': {} }, 'such as fr.json'],
  [{ 'pt-BR.json': {}, 'pt_BR.json': {} }, 'are both for pt-BR'],
])('refuses %j', (files, fault) => {
  expect(() => languagesWith(files)).toThrow(fault);
});

test('lists the faults of all files together', () => {
  const files = { 'de.json': '{', 'fr.json': { cancle: 'x' } };
  expect(() => languagesWith(files)).toThrow(/de\.json.*\n.*fr\.json/);
});

test('a fault in Google’s section does not stop Alexa’s release', () => {
  const files = { 'en.json': { google: { titel: 'x' } } };
  expect(() => languagesWith(files, 'alexa')).not.toThrow();
  expect(() => languagesWith(files, 'google')).toThrow('google.titel');
});

test('the starter folder changes nothing until its corrections are turned on', () => {
  expect(languagesWith(STARTER_MESSAGES)).toEqual(languagesWith({}));
  const corrected = STARTER_MESSAGES['en.json']?.replaceAll('// "', '"');
  expect(languagesWith({ 'en.json': corrected }).en?.messages).toMatchObject({
    emailInvalid: 'Enter your registered Email ID',
    selectLocation: 'Please select location(s)',
  });
});
