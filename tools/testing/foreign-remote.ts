import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import { LoopbackServer, sendText, serveStatic } from '@porchlight/local';
import webpack from 'webpack';
import { OPEN_AND_UNCACHED } from '../src/release/hosting/rules';
import { temporaryFolder } from './command';
import { freePorts } from './free-ports';

/** Two builds by the stock plugin, with none of our code: one on a later React, one on the next major. */
const REACTS = { later: '19.99.0', next: '20.0.0' };

function configFor(name: string, version: string, folder: string) {
  const jsc = {
    parser: { syntax: 'ecmascript', jsx: true },
    transform: { react: { runtime: 'automatic' } },
  };
  return {
    mode: 'production' as const,
    context: join(__dirname, 'foreign-remote'),
    entry: {},
    output: { path: join(folder, name), publicPath: 'auto', uniqueName: name },
    optimization: { minimize: false },
    experiments: { css: true },
    module: { rules: [{ test: /\.jsx$/, loader: 'swc-loader', options: { jsc } }] },
    plugins: [
      new ModuleFederationPlugin({
        name,
        filename: 'remoteEntry.js',
        exposes: { './App': './App.jsx' },
        shared: { react: { singleton: true, version }, 'react-dom': { singleton: true } },
        dts: false,
      }),
    ],
  };
}

/** Builds and serves them. Requests that match `broken.pattern` fail, or hang. */
export async function startForeignRemotes() {
  const folder = temporaryFolder();
  for (const [name, version] of Object.entries(REACTS)) {
    const compiler = webpack(configFor(name, version, folder));
    const stats = await promisify(compiler.run.bind(compiler))();
    if (stats.hasErrors()) throw new Error(stats.toString());
  }
  const port = await freePorts(1);
  const server = new LoopbackServer(port, 'the foreign remotes');
  const broken = { pattern: '', hangs: false };
  const rules = { headers: [OPEN_AND_UNCACHED], redirects: [], rewrites: [] };
  server.handler = (request, response) => {
    const isBroken = broken.pattern && new RegExp(broken.pattern).test(request.url);
    if (!isBroken) return serveStatic({ folders: [folder], rules }, request, response);
    if (!broken.hangs) sendText(response, 503, 'Down');
  };
  await server.listen();
  const stop = () => server.close().then(() => rmSync(folder, { recursive: true }));
  return { origin: `http://localhost:${port}`, broken, stop };
}
