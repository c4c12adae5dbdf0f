import { remoteConfig } from '@porchlight/shared/webpack';

export default remoteConfig({
  name: 'myremote',
  exposes: { './home': './src/home-screen.tsx' },
  shared: [
    'react',
    'react/jsx-runtime',
    'react-dom',
    'react-router-dom',
    '@porchlight/shared/firebase',
  ],
});
