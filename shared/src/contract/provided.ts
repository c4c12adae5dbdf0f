/** The modules that the shell provides at run time. A remote bundles everything else. */
export const PROVIDED_MODULES = [
  'react',
  'react/jsx-runtime',
  'react-router-dom',
  '@porchlight/shared/firebase/client',
] as const;

export type ProvidedModule = (typeof PROVIDED_MODULES)[number];
