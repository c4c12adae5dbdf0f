import { theApp } from '@porchlight/shared/firebase/app';
import { endSession } from '@porchlight/shared/firebase/auth';
import { getAuth, GoogleAuthProvider, signInWithCredential } from 'firebase/auth';
import { siteForAllTests } from './testing/site';

const site = siteForAllTests({});

test("the page's Firebase client really signs out of the provider", async () => {
  const settings = { ...site.environment.firebase, authEmulatorUrl: site.origin };
  await endSession(settings);
  const auth = getAuth(theApp(settings));
  const idToken = JSON.stringify({ sub: 'visitor', email: 'visitor@example.com' });
  await signInWithCredential(auth, GoogleAuthProvider.credential(idToken));
  expect(auth.currentUser.email).toBe('visitor@example.com');

  await endSession(settings);
  expect(auth.currentUser).toBeNull();
});
