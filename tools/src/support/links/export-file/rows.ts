import { Fault } from '@porchlight/shared/contract';
import type { Row } from './columns';
import { csvRows } from './csv-rows';
import { jsonRows } from './json-rows';
import type { TextFile } from './text-file';

const JSON_ARRAY = /^\s*\[\s*[{\]]/;
const INDENTED_JSON = /^\s*\{[ \t]*[\r\n]/;
// Any line counts, since a comment or a tool's banner may come first.
const JSON_LINE = /^[ \t]*\{[ \t]*"[^"\r\n]*"[ \t]*:/m;

/** Tells CSV from JSON Lines by what the file holds, whatever its name. */
export function rowsOf(file: TextFile): AsyncGenerator<Row> {
  if (JSON_ARRAY.test(file.start)) {
    throw new Fault("it is one JSON array. Make JSON Lines of it with: jq -c '.[]'");
  }
  if (INDENTED_JSON.test(file.start)) {
    throw new Fault('its JSON is spread over many lines. Put one link on each line with: jq -c .');
  }
  return JSON_LINE.test(file.start) ? jsonRows(file) : csvRows(file);
}
