import { linkPart } from '@porchlight/shared/link-kit/release/link-part';

export default linkPart('google', {
  login: './src/login-screen.tsx',
  authorise: './src/authorise-screen.tsx',
});
