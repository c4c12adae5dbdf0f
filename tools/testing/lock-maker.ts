import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles, writeFiles } from '@porchlight/shared/files';
import { parse } from 'jsonc-parser';
import { REGISTERED_ASSISTANTS } from './assistants';

const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="4"/></svg>';

// Two of its categories are named like the demo's.
const SHEET = `Code;Name;Category;Features;Manual;Spec: Battery
BL-1;Bolt One;Door locks;Fits a Euro cylinder;yes;4 × AA
BL-4;Bolt Four;Door locks;;;4 × AA
DS-1;Door Contact;Sensors;;yes;CR2032
KF-1;Key Fob;Remotes;;;CR2032
`;

/** After `init`, the least that a maker of locks would do: no tagline, links, photos or pages. */
export function becomeLockMaker(folder: string) {
  const read = (path: string) => readFileSync(join(folder, path), 'utf8');
  const config = parse(read('porchlight.config.json'), [], { allowTrailingComma: true });
  const site = (name) => ({ site: `bolt-${name}` });
  const rebranded = {
    ...config,
    brand: { ...config.brand, name: 'Bolt & Co', accent: '#0b5cad' },
    firebase: { projectId: 'bolt', apiKey: 'key', appId: 'app' },
    hosting: {
      shell: site('home'),
      catalogue: site('catalogue'),
      alexa: site('alexa'),
      google: site('google'),
    },
    assistants: REGISTERED_ASSISTANTS,
  };
  const pages = listFiles(join(folder, 'content/pages')).map((name) => `content/pages/${name}`);
  writeFiles(folder, [
    ['porchlight.config.json', JSON.stringify(rebranded)],
    ['content/logo.svg', LOGO],
    ['content/products.csv', SHEET],
    ...pages.map((page) => [page, read(page).replace('sample: true\n', '')] as const),
  ]);
}

/** Rewrites each page and voice command that this report of `doctor` names, and nothing else. */
export function followDoctor(folder: string, report: string) {
  for (const [file, name] of report.matchAll(/([\w-]+)\.md\b/g)) {
    const heading = name === 'home' ? '{{tagline}}' : name;
    const text = `# ${heading}\n\nWe make door locks.\n\n[Our locks](/catalogue#door-locks)\n`;
    if (listFiles(join(folder, 'content/pages')).includes(file))
      writeFiles(folder, [[`content/pages/${file}`, text]]);
  }
  const languages = {};
  for (const [, file, assistant, key] of report.matchAll(/(\w+\.json), (\w+)\.(\w+):/g)) {
    ((languages[file] ??= { version: 1 })[assistant] ??= {})[key] = '“Lock the front door”';
  }
  for (const [file, texts] of Object.entries(languages))
    writeFiles(folder, [[`content/messages/${file}`, JSON.stringify(texts)]]);
}
