import { promisify, stripVTControlCharacters } from 'node:util';
import { Fault } from '@porchlight/shared/contract';
import type { Compilation, Compiler, Stats } from 'webpack';

/** Turns webpack's errors into one fault with no stack trace. */
export function succeeded(name: string, stats: Stats): Compilation {
  if (!stats.hasErrors()) return stats.compilation;
  const { errors = [] } = stats.toJson({ all: false, errors: true });
  const problems = errors.map(({ moduleName = '', message }) =>
    `${moduleName}: ${stripVTControlCharacters(message)}`.replace(/\n\s+at .*/g, '').trim(),
  );
  throw Fault.listing(`${name} does not build:`, [...new Set(problems)]);
}

export async function compile(name: string, compiler: Compiler): Promise<Compilation> {
  const stats = await promisify(compiler.run.bind(compiler))();
  if (!stats) throw new Error(`webpack did not build ${name}`);
  return succeeded(name, stats);
}
