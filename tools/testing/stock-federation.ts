// Builds by Module Federation's plugin with its default options, and with none of our code.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import { LoopbackServer, sendText, serveStatic } from '@porchlight/local';
import { writeFiles } from '@porchlight/shared/files';
import webpack from 'webpack';
import { OPEN_AND_UNCACHED } from '../src/release/hosting/rules';
import { temporaryFolder } from './command';
import { freePorts } from './free-ports';

/** Two foreign remotes: one on a later React, one on the next major. */
const REACTS = { later: '19.99.0', next: '20.0.0' };
const HOST_PAGE = '<!doctype html><main></main><script src="/main.js"></script>';

async function build(source: string, path: string, federation, { entry = {}, plugins = [] } = {}) {
  const jsc = {
    target: 'es2022',
    parser: { syntax: 'ecmascript', jsx: true },
    transform: { react: { runtime: 'automatic' } },
  };
  const compiler = webpack({
    mode: 'production',
    context: join(__dirname, source),
    entry,
    output: { path, publicPath: 'auto', uniqueName: federation.name },
    optimization: { minimize: false },
    experiments: { css: true },
    module: { rules: [{ test: /\.jsx$/, loader: 'swc-loader', options: { jsc } }] },
    plugins: [new ModuleFederationPlugin({ ...federation, dts: false }), ...plugins],
  });
  const stats = await promisify(compiler.run.bind(compiler))();
  if (stats.hasErrors()) throw new Error(stats.toString());
}

/** Requests that match `broken.pattern` fail, or hang. */
async function serve(folder: string, rewrites = []) {
  const port = await freePorts(1);
  const server = new LoopbackServer(port, 'a stock build');
  const broken = { pattern: '', hangs: false };
  const rules = { headers: [OPEN_AND_UNCACHED], redirects: [], rewrites };
  server.handler = (request, response) => {
    const isBroken = broken.pattern && new RegExp(broken.pattern).test(request.url);
    if (!isBroken) return serveStatic({ folders: [folder], rules }, request, response);
    if (!broken.hangs) sendText(response, 503, 'Down');
  };
  await server.listen();
  const stop = () => server.close().then(() => rmSync(folder, { recursive: true }));
  return { origin: `http://localhost:${port}`, broken, stop };
}

export async function startForeignRemotes() {
  const folder = temporaryFolder();
  for (const [name, version] of Object.entries(REACTS)) {
    await build('foreign-remote', join(folder, name), {
      name,
      filename: 'remoteEntry.js',
      exposes: { './App': './App.jsx' },
      shared: { react: { singleton: true, version }, 'react-dom': { singleton: true } },
    });
  }
  return serve(folder);
}

/** A host for the live releases at these origins. */
export async function startStockHost(origins: Record<string, string>) {
  const folder = temporaryFolder();
  const releases = {};
  const remotes = {};
  for (const name of ['catalogue', 'alexa']) {
    const { live } = await (await fetch(`${origins[name]}/live.json`)).json();
    releases[name] = `${origins[name]}/releases/${live.id}`;
    remotes[name] = `${name}@${releases[name]}/assets/mf-manifest.json`;
  }
  const singleton = { singleton: true };
  const shared = {
    react: singleton,
    'react-dom': singleton,
    'react-router-dom': singleton,
    './firebase.js': { shareKey: '@porchlight/shared/firebase/client', version: '1.0.0' },
  };
  const plugins = [new webpack.DefinePlugin({ RELEASES: JSON.stringify(releases) })];
  await build(
    'stock-host',
    folder,
    { name: 'host', remotes, shared },
    { entry: './index.js', plugins },
  );
  writeFiles(folder, [['index.html', HOST_PAGE]]);
  return serve(folder, [{ regex: '.*', destination: '/index.html' }]);
}
