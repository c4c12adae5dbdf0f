import { folderOf, PARTS } from '@porchlight/shared/contract';

export const WORKSPACES = [...PARTS.map(folderOf), 'shared', 'functions', 'tools'];
