import { remoteConfig } from '@porchlight/shared/webpack';

export default remoteConfig({
  name: 'alexa',
  exposes: {
    './login': './src/login-screen.tsx',
    './authorise': './src/authorise-screen.tsx',
  },
  shared: [
    'react',
    'react/jsx-runtime',
    'react-dom',
    'react-router-dom',
    '@porchlight/shared/firebase',
  ],
});
