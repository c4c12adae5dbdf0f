import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Config } from '@porchlight/shared/config/schema';
import type { PartDefinition, ReleaseContent } from '@porchlight/shared/contract/part-definition';
import { folderOf, type Part } from '@porchlight/shared/contract/parts';
import { PROVIDED_MODULES } from '@porchlight/shared/contract/provided';
import type { Asset } from '@porchlight/shared/contract/release';
import { CONTRACT_VERSION } from '@porchlight/shared/contract/screen';
import type { Compilation } from 'webpack';
import { integrityOf, isFile, listFiles, replaceJson, writeFiles } from '../files';
import { runShellBundle } from '../prerender/sandbox';
import {
  ASSETS_FOLDER,
  MANIFEST_FILE,
  type Manifest,
  type SharedModules,
} from '../releases/manifest';
import { compile, filesOfChunk } from './compile';
import { ImportedNames } from './imported-names';
import { screenEntries, screensModule } from './screens-module';
import { templateFiles } from './shell-content';
import { browserConfig, serverConfig, type BuildPlan } from './webpack-configs';

export interface BuildRequest {
  part: Part;
  id: string;
  inputs: string;
  definition: PartDefinition;
  config: Config;
  outDir: string;
}

/** Remotes run on the shell's copy of this, so its version is compared like a shared package's. */
const FEDERATION_RUNTIME = '@module-federation/enhanced';

function versionOf(module: string, root: string): string {
  // Our own shared module is versioned by the contract.
  if (module.startsWith('@porchlight/')) return `${CONTRACT_VERSION}.0.0`;
  const name = module.split('/', module.startsWith('@') ? 2 : 1).join('/');
  const folders = createRequire(join(root, 'package.json')).resolve.paths(name) ?? [];
  const manifest = folders.map((folder) => join(folder, name, 'package.json')).find(isFile);
  return (JSON.parse(readFileSync(manifest ?? name, 'utf8')) as { version: string }).version;
}

function describeShared(
  exports: Iterable<[string, Iterable<string>]>,
  root: string,
): SharedModules {
  const modules = [...exports, [FEDERATION_RUNTIME, []] as const].map(([name, names]) => [
    name,
    { version: versionOf(name, root), exports: [...names].sort() },
  ]);
  return Object.fromEntries(modules);
}

function providedExports(outDir: string): [string, string[]][] {
  const { provided } = runShellBundle(outDir);
  return PROVIDED_MODULES.map((name) => [name, Object.keys(provided[name])]);
}

export function planBuild(request: BuildRequest, scratch: string): BuildPlan {
  const { part, inputs, definition, config, outDir } = request;
  const root = config.packageRoot;
  const screens = screenEntries(definition, join(root, folderOf(part)));
  writeFiles(scratch, [['screens.js', screensModule(screens)]]);
  const container = `${part}_${inputs.slice(0, 8)}`;
  return { part, root, container, screens, screensFile: join(scratch, 'screens.js'), outDir };
}

export async function writeContent(request: BuildRequest): Promise<ReleaseContent> {
  const { part, definition, config, outDir } = request;
  const content = await definition.content(config);
  writeFiles(outDir, [...content.files, ...(part === 'shell' ? templateFiles(config) : [])]);
  return content;
}

export function describeBuild(
  { id, part, inputs, outDir }: BuildRequest,
  plan: BuildPlan,
  built: { content: ReleaseContent; browser: Compilation; shared: SharedModules },
): Manifest {
  const hashes = listFiles(outDir).map((path) => [
    path,
    integrityOf(readFileSync(join(outDir, path))),
  ]);
  const files: Record<string, string> = Object.fromEntries(hashes);
  const assetsOf = (chunk: string, extension: string): Asset[] =>
    filesOfChunk(built.browser, chunk)
      .filter((file) => file.endsWith(extension) && !file.includes('.hot-update.'))
      .map((file) => `${ASSETS_FOLDER}/${file}`)
      .map((path) => ({ path, integrity: files[path] ?? '' }));

  const entryChunk = part === 'shell' ? 'main' : plan.container;
  const [entry] = assetsOf(entryChunk, '.js');
  if (!entry) throw new Error(`webpack wrote no entry for ${part}`);
  return {
    format: 1,
    id,
    part,
    inputs,
    contract: CONTRACT_VERSION,
    container: plan.container,
    entry,
    entryStyles: assetsOf(entryChunk, '.css'),
    federationScripts: assetsOf('federation', '.js'),
    screens: plan.screens.map(({ name, paths }) => ({
      name,
      paths,
      scripts: assetsOf(name, '.js'),
      styles: assetsOf(name, '.css'),
    })),
    shared: built.shared,
    pages: built.content.pages,
    probes: built.content.probes ?? [],
    files,
  };
}

/** Builds one part, and nothing of any other, into a complete release folder. */
export async function buildPart(request: BuildRequest): Promise<void> {
  const { part, outDir } = request;
  const scratch = mkdtempSync(join(tmpdir(), 'porchlight-build-'));
  try {
    const content = await writeContent(request);
    const plan = planBuild(request, scratch);
    const imported = new ImportedNames();
    const config = browserConfig(plan);
    config.plugins?.push(imported);
    const browser = await compile(part, config);
    await compile(part, serverConfig(plan));

    const exports = part === 'shell' ? providedExports(outDir) : imported.byModule;
    const shared = describeShared(exports, plan.root);
    replaceJson(
      join(outDir, MANIFEST_FILE),
      describeBuild(request, plan, { content, browser, shared }),
    );
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
