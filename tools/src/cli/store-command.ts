import type { Command } from 'commander';
import type { OpenStore } from '../support/open-store';
import { openWorkspace } from '../workspace/workspace';
import { addCommand, type CommonOptions } from './command';

export interface StoreOptions extends CommonOptions {
  production?: boolean;
}

/** Adds a command that works on the local store or on Firestore. */
export function addStoreCommand(...description: Parameters<typeof addCommand>): Command {
  return addCommand(...description).option('--production', 'use Firestore, not the local store');
}

export async function withStore(
  { production = false, ...options }: StoreOptions,
  work: (store: OpenStore) => Promise<void>,
): Promise<void> {
  const { openRecords } = await import('../records/records');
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
