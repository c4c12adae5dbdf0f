import { basename, dirname, join } from 'node:path';
import { partsOf, stockFolder, type Config } from '@porchlight/shared/config';
import { CONTRACT_VERSION, Fault, type Part, type Remote } from '@porchlight/shared/contract';
import { isFile, readPackage } from '@porchlight/shared/files';
import { packageRoot } from './package-root';

/** Stands for the parts that come with Porchlight, which any team may replace. */
export const STOCK_PACKAGE = 'porchlight';

/** Where a part is built from. */
export interface Source {
  part: Part;
  folder: string;
  /** Its releases belong to this name. */
  package: string;
  contract: number;
}

function isPart(folder: string): boolean {
  return isFile(join(folder, 'part.ts'));
}

/** The remote whose package the command was run in. */
export function enclosingRemote(folder: string): { remote: Remote; folder: string } | undefined {
  if (isPart(folder)) {
    const remote =
      readPackage(folder).porchlight?.remote ?? /^remote-(.+)/.exec(basename(folder))?.[1];
    return remote ? { remote, folder } : undefined;
  }
  const isTop = isFile(join(folder, 'package.json')) || dirname(folder) === folder;
  return isTop ? undefined : enclosingRemote(dirname(folder));
}

/** A `remote-NAME` folder here or beside the config, unless that is another copy of all of Porchlight. */
export function remoteBeside(config: Config, remote: Remote): string | undefined {
  return [process.cwd(), config.folder]
    .filter((folder) => !isPart(stockFolder(folder, 'shell')))
    .map((folder) => stockFolder(folder, remote))
    .find(isPart);
}

/** The parts that `start`, `dev` and `deploy all` build. The others are released from elsewhere. */
export function partsBuiltHere(config: Config): Part[] {
  return partsOf(config).filter((part) => part === 'shell' || config.remotes[part]?.source);
}

export function sourceOf(config: Config, part: Part): Source {
  const stock = stockFolder(packageRoot, part);
  const given = config.remotes[part]?.source;
  const folder = given ?? remoteBeside(config, part) ?? stock;
  if (!isPart(folder)) {
    throw new Fault(
      given
        ? `remotes.${part}.source: ${folder} has no part.ts`
        : `${part} has no source here. Run this in its package's folder, or set remotes.${part}.source.`,
    );
  }
  const { name, porchlight } = readPackage(folder);
  const isStock = folder === stock && (!name || name.startsWith('@porchlight/'));
  return {
    part,
    folder,
    package: isStock
      ? STOCK_PACKAGE
      : [name ?? basename(folder), porchlight?.id].filter(Boolean).join('#'),
    contract: Math.max(porchlight?.contract ?? 0, CONTRACT_VERSION),
  };
}
