import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles, writeFiles } from '@porchlight/shared/files';
import { parse } from 'jsonc-parser';
import { REGISTERED_ASSISTANTS } from '../../../testing/assistants';
import { launchCommand, runCommand, temporaryFolder } from '../../../testing/command';
import { freePorts } from '../../../testing/free-ports';
import { install, pack } from '../../../testing/install';
import { expectRulesKept } from '../../../testing/verify-report';

const folder = temporaryFolder();
const root = join(folder, 'node_modules/porchlight');
const env = {
  LINKING_ALEXA_SECRET: 'a'.repeat(32),
  LINKING_GOOGLE_SECRET: 'g'.repeat(32),
  LINKING_DEVICE_CLOUD_SECRET: 'd'.repeat(32),
};
const run = (args: string[], options = {}) => runCommand(args, { root, cwd: folder, ...options });
const read = (path: string) => readFileSync(join(folder, path), 'utf8');
const packageState = () =>
  listFiles(root).map((file) => [file, statSync(join(root, file)).mtimeMs]);

afterAll(() => rmSync(folder, { recursive: true }));

function rebrand() {
  const config = parse(read('porchlight.config.json'), [], { allowTrailingComma: true });
  const site = (name) => ({ site: `lumen-${name}` });
  const rebranded = {
    ...config,
    brand: { ...config.brand, name: 'Lumen & Co', tagline: 'Light, mastered', accent: '#0b5cad' },
    links: { appStore: null, playStore: null, facebook: null, linkedin: null, instagram: null },
    firebase: { projectId: 'lumen', apiKey: 'key', appId: 'app' },
    hosting: {
      shell: site('home'),
      catalogue: site('catalogue'),
      alexa: site('alexa'),
      google: site('google'),
    },
    assistants: REGISTERED_ASSISTANTS,
  };
  writeFiles(folder, [
    ['porchlight.config.json', JSON.stringify(rebranded)],
    [
      'content/logo.svg',
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="4"/></svg>',
    ],
    [
      'content/products.csv',
      'Code;Name;Category;Switches;Manual\nLX-1;Lux One;switches;1;yes\nLX-4;Lux Four;touch;4;\nLX-EYE;Lux Eye;sensors;;\n',
    ],
  ]);
  for (const page of listFiles(join(folder, 'content/pages')).map(
    (name) => `content/pages/${name}`,
  )) {
    writeFileSync(join(folder, page), read(page).replace('sample: true', 'sample: false'));
  }
}

test('a new maker installs, rebrands, links, passes doctor and dry-runs a deploy', async () => {
  install(folder, pack(folder));
  const installed = packageState();
  expect((await run(['init', '.'])).stdout).toContain('wrote porchlight.config.json');
  expect((await run(['doctor'], { env })).code).toBe(1);
  rebrand();
  expect((await run(['init', '.'])).stdout).not.toContain('wrote');
  expect(read('content/products.csv')).toContain('Lux One');

  const port = await freePorts();
  const site = launchCommand(['start', '--port', `${port}`], { root, cwd: folder });
  try {
    await site.prints('is ready');
    expect(site.printed.stderr).toBe('');
    const product = await (await fetch(`http://localhost:${port}/product/LX-4/info`)).text();
    expect(product).toMatch(/--accent:#0b5cad.+Lumen &amp; Co.+Lux Four/s);
    expect((await fetch(`http://localhost:${port}/product/IC2S/info`)).status).toBe(404);
    const linked = await run(['verify-link', `http://localhost:${port}`, '--assistant', 'alexa']);
    expectRulesKept(linked);
  } finally {
    await site.stop();
  }

  expect(await run(['doctor'], { env })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Ready to launch'),
  });
  expect(await run(['deploy', 'all', '--dry-run', '--offline'], { env })).toMatchObject({
    code: 0,
    stderr: '',
  });

  const output = '.porchlight/deploy/public';
  // A server bundle is never shown or sent to a browser, and its comments name the package's paths.
  const served = listFiles(join(folder, output)).filter((file) => !file.endsWith('server.js'));
  expect(served).toContain('shell/product/LX-EYE/info.html');
  expect(served.filter((file) => /(?<!@)porchlight/i.test(read(join(output, file))))).toEqual([]);
  expect(packageState()).toEqual(installed);
}, 480_000);
