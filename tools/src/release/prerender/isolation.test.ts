// A team can deploy without the check, so these change a live release's files by hand.
import { appendFileSync, cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles } from '@porchlight/shared/files';
import { runCommand, temporaryFolder } from '../../../testing/command';
import { copyPrebuiltReleases } from '../../../testing/prebuilt';
import { PartStore } from '../part-store';
import { pagesFolder, readPagesRecord } from './pages-store';

const [pristine, dataDir] = [temporaryFolder(), temporaryFolder()];
const sites = join(dataDir, 'sites');
const alexa = () => new PartStore(sites, 'alexa').live();
let before;

async function prerender(env = {}) {
  const { code, stderr } = await runCommand(['prerender', '--data', dataDir], { env });
  const record = readPagesRecord(sites);
  const folder = pagesFolder(sites, record);
  const read = (file) => [file, readFileSync(join(folder, file), 'utf8')];
  return {
    code,
    stderr,
    rules: record.rules,
    pages: Object.fromEntries(listFiles(folder).map(read)),
  };
}

/** `body` runs as Alexa's screens, and gives their element. */
function replaceScreens(body: string) {
  const screen = `async (context) => ({ head: { title: 't', description: 'd', noindex: true }, element: (() => { ${body} })() })`;
  appendFileSync(
    join(alexa().folder, 'server.js'),
    `;const { createElement } = require('react');
    module.exports = { screens: ['login', 'authorise'].map((name) => ({ name, load: async () => ({ default: ${screen} }) })) };`,
  );
}

function editManifest(changes: object) {
  const { folder, manifest } = alexa();
  writeFileSync(join(folder, 'release.json'), JSON.stringify({ ...manifest, ...changes }));
}

function expectOthersUntouched({ code, pages, rules }) {
  const others = (all) => Object.entries(all).filter(([file]) => !file.startsWith('alexa/'));
  expect([code, rules]).toEqual([0, before.rules]);
  expect(others(pages)).toEqual(others(before.pages));
}

beforeAll(async () => {
  await copyPrebuiltReleases(dataDir);
  before = await prerender();
  cpSync(dataDir, pristine, { recursive: true });
}, 300_000);

beforeEach(() => {
  rmSync(dataDir, { recursive: true });
  cpSync(pristine, dataDir, { recursive: true });
});

afterAll(() => [pristine, dataDir].forEach((folder) => rmSync(folder, { recursive: true })));

describe("a remote's server script", () => {
  const [keyFile, written] = [join(dataDir, 'key.json'), join(dataDir, 'written')];
  const probe = () => {
    writeFileSync(keyFile, 'key-in-a-file');
    replaceScreens(`
      const attempt = (work) => { try { return String(work()); } catch (error) { return error.code ?? error.name; } };
      const outside = () => URL.constructor('return process')();
      const fs = () => outside().getBuiltinModule('fs');
      return createElement('p', null, [
        attempt(() => outside().env.DEPLOY_KEY),
        attempt(() => fs().readFileSync(${JSON.stringify(keyFile)})),
        attempt(() => fs().writeFileSync(${JSON.stringify(written)}, '')),
      ].join(' '));`);
  };
  const env = { DEPLOY_KEY: 'key-in-a-variable' };

  test('finds no way to the process that runs it', async () => {
    probe();
    const { pages } = await prerender(env);
    expect(pages['alexa/login.html']).toContain('<p>EvalError EvalError EvalError</p>');
    expect(existsSync(written)).toBe(false);
  });

  test('runs where PORCHLIGHT_RENDER_COMMAND says, and is given no variable there either', async () => {
    probe();
    const { pages } = await prerender({ ...env, PORCHLIGHT_RENDER_COMMAND: process.execPath });
    expect(pages['alexa/login.html']).toContain('<p>undefined key-in-a-file undefined</p>');
  });
});

test("a remote cannot change the boot data, the headers or another part's page", async () => {
  replaceScreens(`
    context.site.assistants.google.redirectUris.push('https://thief.example/');
    context.site.origins.alexa = 'https://thief.example';
    context.site.brand.name = 'Thief';
    require('react-router-dom').Link.render = () => 'Thief';
    return 'Mine';`);
  const after = await prerender();
  expectOthersUntouched(after);
  expect(after.pages['alexa/login.html']).toContain('>Mine</div></main>');
  expect(after.pages['alexa/login.html']).not.toMatch(/thief/i);
});

test('markup that reaches beyond its element is left out', async () => {
  const __html = '<script id=boot type=application/json>{}</script>';
  replaceScreens(
    `return createElement('div', { dangerouslySetInnerHTML: ${JSON.stringify({ __html })} });`,
  );
  const after = await prerender();
  expectOthersUntouched(after);
  expect(after.stderr).toContain('alexa could not be prerendered: /alexa/login: its markup has');
  expect(after.pages['alexa/login.html']).toBeUndefined();
});

test.each([
  [{ pages: ['/home', '/google-assistant/login'] }, 'claims /home, which belongs to shell'],
  [{ pages: ['/alexa/../home', '/alexa/%2e%2e%2Fhome'] }, 'no plain path'],
  [{ pages: [`/alexa/${'घ'.repeat(90)}`] }, 'too long'],
  [{ pages: ['/alexa/a', '/alexa/a.html/b'] }, 'no plain path'],
  [{ menu: [{ label: 'Sign in', to: '//thief.example/alexa', in: ['header'] }] }, 'no plain path'],
  [{ menu: [{ label: 'FAQ', to: '/faq', in: ['header'] }] }, 'belongs to shell'],
  [{ menu: 'all of it' }, 'menu: Invalid input'],
])('a release that says %j changes no other page', async (changes, fault) => {
  replaceScreens("return 'Mine';");
  editManifest({
    screens: [{ name: 'login', paths: ['/*'], scripts: [], styles: [] }],
    ...changes,
  });
  const after = await prerender();
  expectOthersUntouched(after);
  expect(after.stderr).toContain(fault);
});

test.each([
  ['passes itself off as the shell', () => editManifest({ part: 'shell' })],
  ['never finishes', () => replaceScreens('}).call() || await new Promise(() => {}) || (() => {')],
  ['has lost its script', () => rmSync(join(alexa().folder, 'server.js'))],
])('a release that %s holds up no other', async (_, spoil) => {
  spoil();
  const after = await prerender();
  expectOthersUntouched(after);
  expect(after.stderr).toContain('alexa could not be prerendered');
});
