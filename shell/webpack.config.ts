import { shellConfig } from '@porchlight/shared/webpack';

// The host exposes nothing, and names no remote here: its runtime plugin registers each at need.
export default shellConfig({
  name: 'shell',
  entries: {
    browser: './src/main.tsx',
    starter: './src/starter/index.ts',
    server: './src/server.tsx',
  },
  shared: {
    react: 'react',
    'react/jsx-runtime': 'react/jsx-runtime',
    'react-dom': 'react-dom',
    'react-router-dom': './src/provided-router.ts',
    '@porchlight/shared/firebase/client': '@porchlight/shared/firebase',
  },
});
