import type { Compiler, WebpackPluginInstance } from 'webpack';
import { entryNamed } from '../../both/contract/parts';
import { SHARE_KEYS, shareKeyOf } from '../../both/contract/provided';

/** These hold no state of their own, and use the shell's React. */
const HARMLESS = ['react/jsx-dev-runtime', 'react/compiler-runtime'];

const REMEDIES: [RegExp, string][] = [
  [/^react\//, "Import from 'react'."],
  [/^react-dom\//, "Import from 'react-dom'. Only the shell makes a root, or renders to HTML."],
  [/^react-router(-dom)?\//, "Import from 'react-router-dom'. The shell has the one router."],
  [
    /^(firebase|@firebase)(\/|$)/,
    "Import from '@porchlight/shared/firebase', which is the shell's one Firebase client.",
  ],
];

function remedyFor(request: string, shared: readonly string[]): string | undefined {
  const key = entryNamed(SHARE_KEYS, request);
  if (!key) {
    return HARMLESS.includes(request) ? undefined : REMEDIES.find(([it]) => it.test(request))?.[1];
  }
  const isShared = shared.some((name) => shareKeyOf(name) === key);
  return isShared ? undefined : `Add '${request}' to "shared" in webpack.config.ts.`;
}

/** Stops the build at an import, a library's too, that would bundle what the page must have once. */
export function refuseSecondCopies(shared: readonly string[]): WebpackPluginInstance {
  return {
    apply({ hooks }: Compiler) {
      hooks.normalModuleFactory.tap('SecondCopies', (factory) => {
        factory.hooks.beforeResolve.tap('SecondCopies', ({ request }) => {
          const remedy = remedyFor(request, shared);
          if (remedy) throw new Error(`'${request}' would be a second copy in the page. ${remedy}`);
        });
      });
    },
  };
}
