// The `firebase` package only re-exports these, and brings 130 MB of other products with it.
// Pin all three to the versions that one release of it names.
import { getApps, initializeApp, type FirebaseApp } from '@firebase/app';
import type { FirebaseSettings } from '../../both/contract/site';

export function theApp(settings: FirebaseSettings): FirebaseApp {
  return getApps()[0] ?? initializeApp(settings);
}
