import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';

/**
 * What commit f608b3e wrote to a data folder: its accounts, two links, a contact message and one
 * release of Alexa's remote. Never make it anew: it stands for what makers already have.
 */
export const RELEASED = {
  archive: join(__dirname, 'f608b3e.tar.gz'),
  alexaRelease: '20261225-103810-424d',
  refreshTokens: {
    alexa: 'sv4AXsjrFLmpkpQmiMWCDirElzubEBBeG3q5pbs2Wq4',
    google: 'w6txuHdWnillzcRRO0fTWsMxm2MN47dl06ry3a0mSZ8',
  },
};

export function unpackReleased(dataDir: string) {
  rmSync(join(dataDir, 'sites/alexa'), { recursive: true, force: true });
  execFileSync('tar', ['-xzf', RELEASED.archive, '-C', dataDir]);
}

/** What commit b8fe437 wrote to a data folder's backend. Never make this anew either. */
export const RELEASED_B8FE437 = {
  unpack: (dataDir: string) =>
    execFileSync('tar', ['-xzf', join(__dirname, 'b8fe437.tar.gz'), '-C', dataDir]),
  links: [
    ['alexa', 'hus5-GtlCkNQOMwLwpP4OKgBaqXvjnIniD-23wFe9Ys', 'demo-owner', ['home', 'cabin']],
    ['google', '7lQKGih29wfYwyzWLoULdCI3VERgRO7ObLVxEHl9VSE', 'kept', ['kept']],
    ['alexa', 'imported-and-kept', 'demo-admin', ['office', 'home']],
  ],
};

/** The two packages that commit b8fe437's `new remote` wrote, without their packed Porchlight. */
export function unpackReleasedTeams(folder: string) {
  execFileSync('tar', ['-xzf', join(__dirname, 'b8fe437-teams.tar.gz'), '-C', folder]);
}

/** Alexa's history as commit b8fe437 wrote it, with its releases. Webpack's own plugin built them. */
export const RELEASED_ALEXA = {
  live: '20261230-025911-cda3',
  staged: '20261230-025923-8e25',
  unpack(dataDir: string) {
    rmSync(join(dataDir, 'sites/alexa'), { recursive: true, force: true });
    execFileSync('tar', ['-xzf', join(__dirname, 'b8fe437-alexa.tar.gz'), '-C', dataDir]);
  },
};
