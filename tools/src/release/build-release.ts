import { randomBytes } from 'node:crypto';
import { mkdirSync, renameSync, rmSync } from 'node:fs';
import type { Part } from '@porchlight/shared/contract';
import { readInputs } from '../build/inputs';
import { loadWebpackConfig } from '../build/part-files';
import { seconds } from '../workspace/progress';
import { PartStore } from './part-store';
import type { Target } from './target';

function newReleaseId(): string {
  const time = new Date().toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  return `${time}-${randomBytes(2).toString('hex')}`;
}

/** True if the part would build differently from its newest build, whether or not that is live. */
export async function hasChanged({ config, sitesDir }: Target, part: Part): Promise<boolean> {
  const store = new PartStore(sitesDir, part);
  const { kept, published } = store.standing();
  const newest = kept.at(-1);
  if (!newest || published.length === 0 || !store.has(newest)) return true;
  const { fingerprint, ...used } = store.open(newest).manifest.inputs;
  return (await readInputs(part, config)).fingerprint(used) !== fingerprint;
}

/** Writes a release that nothing points to yet, and gives its id. It appears whole or not at all. */
export async function buildRelease(target: Target, part: Part): Promise<string> {
  const { config, sitesDir } = target;
  const started = Date.now();
  console.log(`Building ${part}...`);
  const inputs = await readInputs(part, config);
  const id = newReleaseId();
  const folder = new PartStore(sitesDir, part).releaseFolder(id);
  const outDir = `${folder}.building`;
  mkdirSync(outDir, { recursive: true });
  try {
    const { buildPart } = await import('../build/build-part');
    const webpackConfig = await loadWebpackConfig(part);
    await buildPart({ part, id, inputs, webpackConfig, config, outDir });
    renameSync(outDir, folder);
  } finally {
    rmSync(outDir, { recursive: true, force: true });
  }
  console.log(`Built ${part} ${id} in ${seconds(started)}`);
  return id;
}
