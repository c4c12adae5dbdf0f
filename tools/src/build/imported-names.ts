import { shareKeyOf } from '@porchlight/shared/contract';
import type { Compiler, Dependency } from 'webpack';

interface ImportDependency extends Dependency {
  request?: string;
  ids?: string[];
}

/** A webpack plugin that notes which exports a remote takes from each module of the shell's. */
export class ImportedNames {
  readonly byModule = new Map<string, Set<string>>();

  apply(compiler: Compiler): void {
    compiler.hooks.thisCompilation.tap('ImportedNames', (compilation) => {
      compilation.hooks.finishModules.tap('ImportedNames', (modules) => {
        this.byModule.clear();
        for (const module of modules) module.dependencies.forEach((each) => this.note(each));
      });
    });
  }

  private note({ request = '', ids = [] }: ImportDependency): void {
    const key = shareKeyOf(request);
    if (!key) return;
    const names = this.byModule.get(key) ?? new Set();
    // `React.useState`, through a default import, needs the same as a named one.
    const name = ids[0] === 'default' ? ids[1] : ids[0];
    if (name) names.add(name);
    this.byModule.set(key, names);
  }
}
