import { createReadStream } from 'node:fs';
import { open, stat } from 'node:fs/promises';
import { Fault } from '@porchlight/shared/contract';
import { encodingOf, LONGEST_ROW } from '@porchlight/shared/files';
import iconv from 'iconv-lite';

const OTHER_FORMATS = {
  '504b0304': 'a workbook or a zip file. Save or unpack it as CSV',
  d0cf11e0: 'an Excel workbook. Save it as CSV',
  '1f8b': 'compressed. Unpack it first',
};

/** A text file of any size, of which only a piece is in memory at a time. */
export interface TextFile {
  /** Enough of its beginning to tell its format. */
  start: string;
  pieces(): AsyncGenerator<string>;
  /** How far `pieces` has come, from 0 to 1. */
  shareRead(): number;
}

async function readStart(path: string): Promise<Buffer> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.alloc(LONGEST_ROW) });
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}

/** Reads it all, since the first accented letter may be in the last row. */
async function isUtf8File(path: string): Promise<boolean> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    for await (const bytes of createReadStream(path)) decoder.decode(bytes, { stream: true });
    return true;
  } catch {
    return false;
  }
}

export async function openTextFile(path: string): Promise<TextFile> {
  const facts = await stat(path).catch(() => undefined);
  if (!facts) throw new Fault('there is no such file');
  if (!facts.isFile()) throw new Fault('it is a folder or a pipe, not a file');

  const start = await readStart(path);
  for (const [signature, format] of Object.entries(OTHER_FORMATS)) {
    if (start.toString('hex', 0, 4).startsWith(signature)) throw new Fault(`it is ${format}`);
  }
  const encoding = encodingOf(start, await isUtf8File(path));
  let bytesRead = 0;
  return {
    start: iconv.decode(start, encoding),
    shareRead: () => bytesRead / facts.size,
    async *pieces() {
      const decoder = iconv.getDecoder(encoding);
      for await (const bytes of createReadStream(path)) {
        bytesRead += bytes.length;
        yield decoder.write(bytes);
      }
      yield decoder.end() ?? '';
    },
  };
}
