import { join } from 'node:path';
import { launchCommand } from './command';
import { editableCopy } from './editable-copy';
import { freePorts } from './free-ports';

/** `porchlight dev alexa` in a copy of the source, with the routed remote for Alexa's. */
export async function startDevelopment() {
  const copy = editableCopy();
  copy.swapInRoutedRemote();
  const port = await freePorts();
  const args = ['dev', 'alexa', '--port', `${port}`, '--data', join(copy.root, 'data')];
  const command = launchCommand(args, { root: copy.root });
  await command.prints('is ready');
  return {
    origin: `http://localhost:${port}`,
    edit: copy.edit,
    stop: () => command.stop().then(copy.remove),
  };
}
