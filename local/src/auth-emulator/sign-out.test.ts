import { getAuth, GoogleAuthProvider, signInWithCredential } from 'firebase/auth';
import { configureFirebase, signOutOfProvider } from '@porchlight/shared/firebase';
import { siteForAllTests } from '../testing/site';

const site = siteForAllTests({});

test("the page's Firebase client really signs out of the provider", async () => {
  configureFirebase({ ...site.environment.firebase, authEmulatorUrl: site.origin });
  await signOutOfProvider();
  const auth = getAuth();
  const idToken = JSON.stringify({ sub: 'visitor', email: 'visitor@example.com' });
  await signInWithCredential(auth, GoogleAuthProvider.credential(idToken));
  expect(auth.currentUser.email).toBe('visitor@example.com');

  await signOutOfProvider();
  expect(auth.currentUser).toBeNull();
});
