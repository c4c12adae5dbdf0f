import { getApps, initializeApp, type FirebaseApp } from 'firebase/app';
import type { FirebaseSettings } from '../../both/contract/site';

export function theApp(settings: FirebaseSettings): FirebaseApp {
  return getApps()[0] ?? initializeApp(settings);
}
