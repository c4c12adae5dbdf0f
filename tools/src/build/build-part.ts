import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Config } from '@porchlight/shared/config/schema';
import { folderOf, type Part } from '@porchlight/shared/contract/parts';
import type { WebpackPluginInstance } from 'webpack';
import { replaceJson, writeFiles } from '../files';
import { MANIFEST_FILE, type Manifest } from '../releases/manifest';
import { compile } from './compile';
import { describeBuild } from './describe-build';
import { ImportedNames } from './imported-names';
import type { PartInputs } from './inputs';
import { screenEntries, screensModule } from './screens-module';
import { describeShared, providedExports } from './shared-modules';
import { templateFiles } from './shell-content';
import { browserConfig, serverConfig, type BuildPlan } from './webpack-configs';

export interface BuildRequest {
  part: Part;
  id: string;
  inputs: PartInputs;
  config: Config;
  outDir: string;
  development?: boolean;
  /** More plugins for the browser's build. */
  plugins?: WebpackPluginInstance[];
}

async function build(request: BuildRequest, scratch: string): Promise<Manifest> {
  const { part, id, inputs, config, outDir, development = false, plugins = [] } = request;
  const { files, pages, probes = [] } = await inputs.definition.content(config);
  writeFiles(outDir, [...files, ...(part === 'shell' ? templateFiles(config) : [])]);

  const root = config.packageRoot;
  const screens = screenEntries(inputs.definition, join(root, folderOf(part)));
  writeFiles(scratch, [['screens.js', screensModule(screens)]]);
  const container = `${part}_${inputs.fingerprint().slice(0, 8)}`;
  const screensFile = join(scratch, 'screens.js');
  const plan: BuildPlan = { part, root, container, screens, screensFile, outDir, development };

  const imported = new ImportedNames();
  const browser = await compile(part, browserConfig(plan, [imported, ...plugins]));
  const server = await compile(part, serverConfig(plan));
  const used = [...inputs.sources, ...browser.fileDependencies, ...server.fileDependencies];
  const sharedFiles = inputs.sharedAmong(used);
  return {
    format: 1,
    id,
    part,
    inputs: { fingerprint: inputs.fingerprint(sharedFiles), sharedFiles },
    shared: describeShared(part === 'shell' ? providedExports(outDir) : imported.byModule, root),
    pages,
    probes,
    ...describeBuild(plan, browser),
  };
}

/** Builds one part, and nothing of any other, into a complete release folder. */
export async function buildPart(request: BuildRequest): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'porchlight-build-'));
  try {
    replaceJson(join(request.outDir, MANIFEST_FILE), await build(request, scratch));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
