// The shell provides this module to every remote, so a page has one Firebase app.
// Each function loads only the Firebase code that it needs.
import type { CallableName, Callables } from '../api/callables';
import type { FirebaseSettings } from '../contract/site';

let settings: FirebaseSettings | undefined;

/** The shell calls this once, before any screen loads. */
export function configureFirebase(given: FirebaseSettings): void {
  settings = given;
}

function configured(): FirebaseSettings {
  if (!settings) throw new Error('The shell has not configured Firebase');
  return settings;
}

export async function callFunction<Name extends CallableName>(
  name: Name,
  payload: Callables[Name]['payload'],
): Promise<Callables[Name]['reply']> {
  const { call } = await import(/* webpackChunkName: "firebase-functions" */ './callable');
  return call(configured(), name, payload);
}
