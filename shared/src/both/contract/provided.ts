/**
 * The share key of each import that the shell provides. A remote bundles everything else.
 * Stored releases ask for these keys, so they cannot change within a contract.
 */
export const SHARE_KEYS = {
  react: 'react',
  'react/jsx-runtime': 'react/jsx-runtime',
  'react-dom': 'react-dom',
  'react-router-dom': 'react-router-dom',
  'react-router': 'react-router-dom',
  '@porchlight/shared/firebase': '@porchlight/shared/firebase/client',
} as const;

export type ProvidedImport = keyof typeof SHARE_KEYS;
export type ProvidedModule = (typeof SHARE_KEYS)[ProvidedImport];

/** For an import, or for the key itself. */
export function shareKeyOf(name: string): ProvidedModule | undefined {
  return Object.entries(SHARE_KEYS).find((pair) => pair.includes(name))?.[1];
}
