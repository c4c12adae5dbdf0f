import { getApps, initializeApp, type FirebaseApp } from 'firebase/app';
import type { FirebaseSettings } from '../contract/site';

export function theApp(settings: FirebaseSettings): FirebaseApp {
  return getApps()[0] ?? initializeApp(settings);
}
