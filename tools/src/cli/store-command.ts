import type { Records } from '@porchlight/functions';
import type { Config } from '@porchlight/shared/config';
import type { Command } from 'commander';
import { openWorkspace } from '../workspace/workspace';
import { addCommand, type CommonOptions } from './command';

export interface StoreOptions extends CommonOptions {
  production?: boolean;
}

export interface OpenStore {
  records: Records;
  config: Config;
  /** Every result names its store, so that a forgotten --production does not go unnoticed. */
  name: string;
}

/** Adds a command that works on the local store or on Firestore. */
export function addStoreCommand(...description: Parameters<typeof addCommand>): Command {
  return addCommand(...description).option('--production', 'use Firestore, not the local store');
}

export async function withStore(
  { production = false, ...options }: StoreOptions,
  work: (store: OpenStore) => Promise<void>,
): Promise<void> {
  const { openRecords } = await import('@porchlight/functions');
  const { config, dataDir } = openWorkspace(options);
  const records = await openRecords({ config, dataDir }, { production });
  const name = production
    ? `the Firebase project ${config.firebase.projectId}`
    : `the local store at ${options.data}`;
  try {
    await work({ records, config, name });
  } finally {
    await records.close();
  }
}
