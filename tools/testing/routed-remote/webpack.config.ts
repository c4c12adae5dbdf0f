import { remoteConfig } from '@porchlight/shared/webpack';

export default remoteConfig({
  name: 'alexa',
  exposes: { './device': './device.tsx', './rooms': './rooms.tsx' },
  shared: ['react', 'react/jsx-runtime', 'react-dom', 'react-router-dom'],
});
