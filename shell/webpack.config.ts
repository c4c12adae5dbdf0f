import { shellConfig } from '@porchlight/shared/webpack';

// The host exposes nothing, and names no remote here: it finds each one's live release at run time.
export default shellConfig({
  name: 'shell',
  entries: { browser: './src/main.tsx', server: './src/server.tsx' },
  starter: './src/starter/index.ts',
  shared: {
    react: 'react',
    'react/jsx-runtime': 'react/jsx-runtime',
    'react-dom': 'react-dom',
    'react-router-dom': './src/provided-router.ts',
    '@porchlight/shared/firebase/client': '@porchlight/shared/firebase',
  },
});
