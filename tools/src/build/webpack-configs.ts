import { dirname, join } from 'node:path';
import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import type { Part } from '@porchlight/shared/contract/parts';
import { PROVIDED_MODULES } from '@porchlight/shared/contract/provided';
import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import MinimizerPlugin from 'minimizer-webpack-plugin';
import webpack, { type Configuration, type RuleSetRule, type WebpackPluginInstance } from 'webpack';
import { ASSETS_FOLDER, SERVER_FILE } from '../releases/manifest';
import type { ScreenEntry } from './screens-module';

export interface BuildPlan {
  part: Part;
  root: string;
  /** Names this build's globals and salts its class names, so two releases can share a page. */
  container: string;
  screens: ScreenEntry[];
  /** The file that stands for `@porchlight/screens`. */
  screensFile: string;
  outDir: string;
  development: boolean;
}

/** The oldest browsers with `color-mix`, which the design tokens need. */
const BROWSERS = ['chrome111', 'safari16.2', 'firefox113'];

function rules(plan: BuildPlan, side: 'browser' | 'server'): RuleSetRule[] {
  const css = {
    loader: require.resolve('css-loader'),
    options: {
      modules: {
        auto: true,
        namedExport: false,
        exportLocalsConvention: 'as-is',
        exportOnlyLocals: side === 'server',
        localIdentName: '[local]-[hash:base64:5]',
        localIdentHashSalt: plan.container,
      },
    },
  };
  // The shell provides only the production JSX runtime, to `dev` as well.
  const jsc = {
    target: 'es2022',
    transform: { react: { runtime: 'automatic', development: false } },
  };
  return [
    { test: /\.tsx?$/, loader: require.resolve('swc-loader'), options: { swcrc: false, jsc } },
    { test: /\.css$/, use: side === 'server' ? [css] : [MiniCssExtractPlugin.loader, css] },
  ];
}

/**
 * The Admin SDK brings a second `@firebase/app`. Auth and Functions would register with that one,
 * and be missing from the app that the page makes.
 */
function webSdkAppFolder(): string {
  const paths = [dirname(require.resolve('firebase/package.json'))];
  return dirname(require.resolve('@firebase/app/package.json', { paths }));
}

function baseConfig(plan: BuildPlan, side: 'browser' | 'server'): Configuration {
  return {
    name: side,
    mode: plan.development ? 'development' : 'production',
    context: plan.root,
    target: ['web', 'es2022'],
    devtool: false,
    performance: false,
    module: { rules: rules(plan, side) },
    resolve: {
      extensions: ['.ts', '.tsx', '.js'],
      alias: {
        '@porchlight/shared': join(plan.root, 'shared/src'),
        '@porchlight/screens': plan.screensFile,
        '@firebase/app$': webSdkAppFolder(),
      },
    },
  };
}

function federationPlugin({ container, screens }: BuildPlan): ModuleFederationPlugin {
  // With no fallback copy, a remote cannot bring a second React or Firebase into the page.
  const fromShell = { import: false, singleton: true, requiredVersion: false } as const;
  return new ModuleFederationPlugin({
    name: container,
    filename: 'entry.[contenthash:10].js',
    exposes: Object.fromEntries(
      screens.map(({ name, file }) => [`./${name}`, { import: file, name }]),
    ),
    shared: Object.fromEntries(PROVIDED_MODULES.map((name) => [name, fromShell])),
    shareStrategy: 'loaded-first',
    experiments: { externalRuntime: true, optimization: { target: 'web', disableSnapshot: true } },
    virtualRuntimeEntry: true,
    manifest: false,
    dts: false,
    dev: false,
  });
}

/** The shell uses federation's runtime without its plugin, so that it can load it only at need. */
function federationRuntimeFlags(): webpack.DefinePlugin {
  return new webpack.DefinePlugin({
    ENV_TARGET: JSON.stringify('web'),
    FEDERATION_OPTIMIZE_NO_SNAPSHOT_PLUGIN: true,
    FEDERATION_OPTIMIZE_NO_REMOTE: false,
    FEDERATION_OPTIMIZE_NO_SHARED: false,
  });
}

export function browserConfig(plan: BuildPlan, plugins: WebpackPluginInstance[]): Configuration {
  const isShell = plan.part === 'shell';
  return {
    ...baseConfig(plan, 'browser'),
    devtool: plan.development && 'cheap-module-source-map',
    entry: isShell ? { main: './shell/src/main.tsx' } : {},
    output: {
      path: join(plan.outDir, ASSETS_FOLDER),
      filename: '[name].[contenthash:10].js',
      publicPath: 'auto',
      uniqueName: plan.container,
      crossOriginLoading: 'anonymous',
      chunkLoadTimeout: 10_000,
    },
    optimization: {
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
      new MiniCssExtractPlugin({ filename: '[name].[contenthash:10].css', ignoreOrder: true }),
      isShell ? federationRuntimeFlags() : federationPlugin(plan),
      ...plugins,
    ],
  };
}

/** The same screens as one script, for prerendering and for the release check. */
export function serverConfig(plan: BuildPlan): Configuration {
  const isShell = plan.part === 'shell';
  return {
    ...baseConfig(plan, 'server'),
    entry: isShell ? './shell/src/server.tsx' : plan.screensFile,
    output: {
      path: plan.outDir,
      filename: SERVER_FILE,
      library: { type: 'commonjs2' },
      publicPath: '',
      asyncChunks: false,
    },
    externalsType: 'commonjs',
    // Only a visitor's actions reach Firebase or federation, so the server needs neither.
    externals: isShell ? [/^firebase\//, /^@module-federation\//] : [...PROVIDED_MODULES],
    optimization: { minimize: false, nodeEnv: 'production' },
  };
}
