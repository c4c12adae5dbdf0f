/** The share keys of the modules that the shell provides. A remote bundles everything else. */
export const PROVIDED_MODULES = [
  'react',
  'react/jsx-runtime',
  'react-dom',
  'react-router-dom',
  '@porchlight/shared/firebase/client',
] as const;

export type ProvidedModule = (typeof PROVIDED_MODULES)[number];

/** Other ways to import one of them. */
export const OTHER_NAMES: Record<string, ProvidedModule> = {
  'react-router': 'react-router-dom',
  '@porchlight/shared/firebase': '@porchlight/shared/firebase/client',
};

export function shareKeyOf(request: string): ProvidedModule | undefined {
  return PROVIDED_MODULES.find((key) => key === request || key === OTHER_NAMES[request]);
}
