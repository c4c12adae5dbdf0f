import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';
import { integrityOf } from '@porchlight/shared/files';
import { contentType } from 'mime-types';

const COMPRESSIBLE = /^(text\/|application\/(json|xml)|image\/svg)/;
const MAX_REMEMBERED = 2000;
const compress = promisify(brotliCompress);

// The best compression is slow, so each content gets it once.
const compressed = new Map<string, Promise<Buffer>>();

function brotliOf(hash: string, contents: Buffer): Promise<Buffer> {
  if (compressed.size > MAX_REMEMBERED) compressed.clear();
  const result = compressed.get(hash) ?? compress(contents);
  compressed.set(hash, result);
  return result;
}

export async function sendFile(
  request: IncomingMessage,
  response: ServerResponse,
  file: string,
  status = 200,
): Promise<void> {
  return sendContents(request, response, file, await readFile(file), status);
}

/** `name` gives it its type. */
export async function sendContents(
  request: IncomingMessage,
  response: ServerResponse,
  name: string,
  contents: Buffer,
  status = 200,
): Promise<void> {
  const type =
    contentType(extname(name)) ||
    String(response.getHeader('Content-Type') ?? 'application/octet-stream');
  const etag = `W/"${integrityOf(contents)}"`;
  response
    .setHeader('Content-Type', type)
    .setHeader('ETag', etag)
    .setHeader('Vary', 'Accept-Encoding');
  if (status === 200 && request.headers['if-none-match'] === etag) {
    response.writeHead(304).end();
    return;
  }

  const takesBrotli = /\bbr\b/.test(request.headers['accept-encoding'] ?? '');
  const body = takesBrotli && COMPRESSIBLE.test(type) ? await brotliOf(etag, contents) : contents;
  if (body !== contents) response.setHeader('Content-Encoding', 'br');
  response.writeHead(status, { 'Content-Length': body.length }).end(body);
}

export function sendText(response: ServerResponse, status: number, text: string): void {
  const headers = { 'Content-Type': 'text/plain; charset=utf-8', 'Cache-Control': 'no-store' };
  response.writeHead(status, headers).end(`${text}\n`);
}
