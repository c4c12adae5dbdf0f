import { STOCK_REMOTES } from '@porchlight/shared/contract';

const REMOTES = Object.keys(STOCK_REMOTES);

export const STOCK_PARTS = ['shell', ...REMOTES];
export const WORKSPACES = [
  'shell',
  ...REMOTES.map((name) => `remote-${name}`),
  'shared',
  'functions',
  'local',
  'tools',
];
