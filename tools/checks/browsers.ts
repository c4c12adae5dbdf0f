import { delimiter, join } from 'node:path';
import { Fault } from '@porchlight/shared/contract';
import { isFile } from '@porchlight/shared/files';
import { chromium, type Browser } from 'playwright-core';

export function findProgram(...names: string[]): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(isFile);
}

/** The whole browser spends a second of processor time on each new window, and its shell a seventh. */
export function findChromium(): string | undefined {
  return (
    process.env.CHROME_PATH ??
    findProgram('chromium-headless-shell') ??
    findProgram('chromium', 'chromium-browser', 'google-chrome')
  );
}

export function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Fault('This needs Chromium on PATH, or in CHROME_PATH');
  return chromium.launch({ executablePath });
}
