import { createRequire } from 'node:module';
import { join } from 'node:path';
import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import MinimizerPlugin from 'minimizer-webpack-plugin';
import webpack, { type Configuration, type RuleSetRule } from 'webpack';
import { exports as entryPoints } from '../../../package.json';
import type { ScreenDefinition } from '../../both/contract/part-definition';
import { ASSETS_FOLDER, SERVER_FILE } from '../../both/contract/release';
import { refreshPlugins } from './refresh';

/** What the command passes to a part's webpack config, once for each side. */
export interface BuildEnv {
  /**
   * The server's build is the same screens as one script, to prerender and to check them.
   * Only the shell has a starter.
   */
  side: 'browser' | 'server' | 'starter';
  part: string;
  /** The part's own folder. */
  folder: string;
  /** From its `part.ts`. */
  screens: Record<string, ScreenDefinition>;
  /** Differs between releases, so that the globals of two can share a page. */
  stamp: string;
  /** Differs between releases whose code does, so that their class names can share a page. */
  codeStamp: string;
  outDir: string;
  /** For `porchlight dev`: readable, and with Fast Refresh. */
  development: boolean;
}

/** The default export of a part's `webpack.config.ts`. */
export interface PartConfig {
  (env: BuildEnv): Configuration;
  exposes?: Record<string, string>;
}

/** The oldest browsers with `color-mix`, which the design tokens need. */
const BROWSERS = ['chrome111', 'safari16.2', 'firefox113'];

function rules({ side, codeStamp, development }: BuildEnv): RuleSetRule[] {
  const css = {
    loader: require.resolve('css-loader'),
    options: {
      modules: {
        auto: true,
        namedExport: false,
        exportLocalsConvention: 'as-is',
        exportOnlyLocals: side === 'server',
        localIdentName: '[local]-[hash:base64:5]',
        localIdentHashSalt: codeStamp,
      },
    },
  };
  const refresh = development && side === 'browser';
  const jsc = {
    target: 'es2022',
    transform: { react: { runtime: 'automatic', development: refresh, refresh } },
  };
  return [
    { test: /\.tsx?$/, loader: require.resolve('swc-loader'), options: { swcrc: false, jsc } },
    { test: /\.css$/, use: side === 'server' ? [css] : [MiniCssExtractPlugin.loader, css] },
  ];
}

/** npm links this package in a checkout, but not inside an installed Porchlight. */
function ownEntryPoints(): Record<string, string> {
  const entries = Object.entries(entryPoints).map(([name, file]) => [
    `@porchlight/shared${name.slice(1)}$`,
    join(__dirname, '../../..', file),
  ]);
  return Object.fromEntries(entries);
}

function bothSides(env: BuildEnv): Configuration {
  return {
    name: env.side,
    mode: env.development ? 'development' : 'production',
    context: env.folder,
    target: ['web', 'es2022'],
    devtool: false,
    performance: false,
    infrastructureLogging: { level: 'error' },
    module: { rules: rules(env) },
    resolve: {
      extensions: ['.ts', '.tsx', '.js'],
      fallback: ownEntryPoints(),
      // A remote that the site builds from a folder may have nothing installed.
      modules: [
        'node_modules',
        ...(createRequire(join(__dirname, 'index.ts')).resolve.paths('react') ?? []),
      ],
    },
  };
}

export function browserBase(env: BuildEnv, container: string): Configuration {
  // A hot update replaces a file's contents, so there its name must not follow them.
  const name = env.development ? '[name]' : '[name].[contenthash:10]';
  return {
    ...bothSides(env),
    devtool: env.development && 'cheap-module-source-map',
    output: {
      path: join(env.outDir, ASSETS_FOLDER),
      filename: `${name}.js`,
      publicPath: 'auto',
      uniqueName: container,
      crossOriginLoading: 'anonymous',
      chunkLoadTimeout: 10_000,
    },
    optimization: {
      emitOnErrors: false,
      minimizer: [
        new MinimizerPlugin({ minify: MinimizerPlugin.swcMinify, parallel: false }),
        new MinimizerPlugin({
          test: /\.css$/,
          minify: MinimizerPlugin.esbuildMinifyCss,
          minimizerOptions: { target: BROWSERS },
          parallel: false,
        }),
      ],
      splitChunks: {
        cacheGroups: {
          // A second copy of a shared rule would override what an earlier screen set on top of it.
          styles: { type: 'css/mini-extract', minChunks: 2, enforce: true },
        },
      },
    },
    plugins: [
      new MiniCssExtractPlugin({ filename: `${name}.css`, ignoreOrder: true }),
      ...(env.development ? refreshPlugins(env.part) : []),
    ],
  };
}

export function serverBase(env: BuildEnv): Configuration {
  return {
    ...bothSides(env),
    output: {
      path: env.outDir,
      filename: SERVER_FILE,
      library: { type: 'commonjs2' },
      publicPath: '',
      asyncChunks: false,
    },
    externalsType: 'commonjs',
    optimization: { minimize: false, nodeEnv: 'production' },
  };
}

/** Modules that the build writes, each imported as `virtual:<name>`. */
export function virtualModules(sources: Record<string, string>): webpack.WebpackPluginInstance {
  return new webpack.experiments.schemes.VirtualUrlPlugin(sources);
}
