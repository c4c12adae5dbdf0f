import { getFunctions, httpsCallable } from '@firebase/functions';
import type { FirebaseSettings } from '../contract/site';
import { theApp } from './app';

export async function call<Reply>(
  settings: FirebaseSettings,
  name: string,
  payload: unknown,
): Promise<Reply> {
  const functions = getFunctions(theApp(settings), `${location.origin}/api`);
  const { data } = await httpsCallable<unknown, Reply>(functions, name, { timeout: 12_000 })(
    payload,
  );
  return data;
}
