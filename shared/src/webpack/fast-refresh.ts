import { join } from 'node:path';
import ReactRefreshPlugin from '@pmmmwh/react-refresh-webpack-plugin';
import webpack, { type WebpackPluginInstance } from 'webpack';

export const HOT_CLIENT = join(__dirname, 'hot-client.js');

function refresh(part: string): WebpackPluginInstance[] {
  return [
    new webpack.HotModuleReplacementPlugin(),
    new ReactRefreshPlugin({
      overlay: false,
      // The command itself runs with NODE_ENV=production, which would turn this off.
      forceEnable: true,
      // By default it would skip `node_modules`, where an installed Porchlight's source is.
      include: /\.tsx?$/,
      exclude: /\.d\.ts$/,
    }),
    new webpack.DefinePlugin({ HOT_PART: JSON.stringify(part) }),
  ];
}

export function shellRefresh(): WebpackPluginInstance[] {
  return refresh('shell');
}

/** React listens to one refresh runtime only, so a remote uses the one that the shell started. */
export function remoteRefresh(part: string): WebpackPluginInstance[] {
  const shellsRuntime = new webpack.ExternalsPlugin('var', ({ request = '' }, answer) =>
    answer(null, /react-refresh[\\/]runtime(\.js)?$/.test(request) ? 'ReactRefresh' : undefined),
  );
  return [...refresh(part), shellsRuntime];
}

/**
 * A screen is a function and no component, so an update that reaches it would reload the page.
 * This module accepts the update instead, and the shell then calls the screen again.
 */
export function hotScreen(file: string): string {
  return `import ${JSON.stringify(HOT_CLIENT)};
    import screen from ${JSON.stringify(file)};
    import.meta.webpackHot.accept(${JSON.stringify(file)});
    export default (context) => screen(context);`;
}
