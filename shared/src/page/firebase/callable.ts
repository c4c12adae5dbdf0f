import { getFunctions, httpsCallable } from 'firebase/functions';
import type { FirebaseSettings } from '../../both/contract/site';
import { theApp } from './app';

export type Caller = <Reply>(name: string, payload: unknown) => Promise<Reply>;

export function callerFor(settings: FirebaseSettings): Caller {
  const functions = getFunctions(theApp(settings), `${location.origin}/api`);
  return async <Reply>(name: string, payload: unknown) =>
    (await httpsCallable<unknown, Reply>(functions, name, { timeout: 12_000 })(payload)).data;
}
