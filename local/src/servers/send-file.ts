import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import type { Response } from 'express';

/** It is read whole first, since a release may replace it. With no extension, the rules give its type. */
export async function sendFile(response: Response, file: string): Promise<void> {
  const contents = await readFile(file);
  if (extname(file)) response.type(extname(file));
  response.send(contents);
}

export function sendText(response: Response, status: number, text: string): void {
  response.status(status).type('text').set('Cache-Control', 'no-store').send(`${text}\n`);
}
