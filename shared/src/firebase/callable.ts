import { getApps, initializeApp } from 'firebase/app';
import { getFunctions, httpsCallable } from 'firebase/functions';
import type { FirebaseSettings } from '../contract/site';

export async function call<Reply>(
  settings: FirebaseSettings,
  name: string,
  payload: unknown,
): Promise<Reply> {
  const app = getApps()[0] ?? initializeApp(settings);
  const functions = getFunctions(app, `${location.origin}/api`);
  const { data } = await httpsCallable<unknown, Reply>(functions, name, { timeout: 12_000 })(
    payload,
  );
  return data;
}
