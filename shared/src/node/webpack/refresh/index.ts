// React Fast Refresh across separate builds. The usual webpack plugin would add 17 MB to every
// install, and gives each build a runtime of its own, while React listens to only one.
import { join } from 'node:path';
import webpack, { type RuleSetRule, type WebpackPluginInstance } from 'webpack';

const CLIENT = join(__dirname, 'client.js');

/** These go before the shell's entry, since the runtime must start before React does. */
export const SHELL_REFRESH_ENTRIES = [join(__dirname, 'runtime.js'), CLIENT];

export function refreshRule(part: string): RuleSetRule {
  const loader = join(__dirname, 'loader.js');
  return { test: /\.tsx?$/, enforce: 'post', loader, options: { part } };
}

export function refreshPlugins(part: string): WebpackPluginInstance[] {
  return [
    new webpack.HotModuleReplacementPlugin(),
    new webpack.DefinePlugin({ HOT_PART: JSON.stringify(part) }),
  ];
}

/**
 * A screen is a function and no component, so an update that reaches it would reload the page.
 * This module accepts the update instead, and the shell then calls the screen again.
 */
export function hotScreen(file: string): string {
  return `import ${JSON.stringify(CLIENT)};
    import screen from ${JSON.stringify(file)};
    import.meta.webpackHot.accept(${JSON.stringify(file)});
    export default (context) => screen(context);`;
}
