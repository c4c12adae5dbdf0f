import { Fault } from '@porchlight/shared/fault';
import { stripVTControlCharacters } from 'node:util';
import webpack, { type Compilation, type Configuration } from 'webpack';

/** Runs webpack once, and turns its errors into one fault with no stack trace. */
export function compile(name: string, config: Configuration): Promise<Compilation> {
  return new Promise((resolve, reject) => {
    webpack(config, (error, stats) => {
      if (error || !stats) return reject(error);
      if (!stats.hasErrors()) return resolve(stats.compilation);

      const { errors = [] } = stats.toJson({ all: false, errors: true });
      const problems = errors.map(({ moduleName = '', message }) =>
        `${moduleName}: ${stripVTControlCharacters(message)}`.replace(/\n\s+at .*/g, '').trim(),
      );
      reject(Fault.listing(`${name} does not build:`, [...new Set(problems)]));
    });
  });
}
