import { remoteConfig } from '@porchlight/shared/webpack';

export default remoteConfig({
  name: 'catalogue',
  exposes: {
    './list': './src/screens/list.tsx',
    './product': './src/screens/product.tsx',
    './comparison': './src/screens/comparison.tsx',
    './manuals': './src/screens/manuals.tsx',
  },
  shared: [
    'react',
    'react/jsx-runtime',
    'react-dom',
    'react-router-dom',
    '@porchlight/shared/firebase',
  ],
});
