// Plays the page that Firebase's reset email leads to. The emulator's own answers only in JSON.
import { readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { askToolkit } from '@porchlight/functions';

const FORM = `<form method="post">
  <label for="password">New password</label>
  <input class="mdc-text-field__input" id="password" name="password" type="password"
    autocomplete="new-password" minlength="6" required>
  <button class="mdc-button">Save</button>
</form>`;

function queryOf({ url = '' }: IncomingMessage): URLSearchParams {
  return new URL(url, 'http://localhost').searchParams;
}

/** With `newPassword` in its query, the link is still the emulator's, for scripts. */
export function isResetLink(request: IncomingMessage): boolean {
  const query = queryOf(request);
  const isAction = request.url?.startsWith('/emulator/action?') ?? false;
  return isAction && query.get('mode') === 'resetPassword' && !query.has('newPassword');
}

function content(error: string | undefined, isSaving: boolean): string {
  if (error?.startsWith('WEAK_PASSWORD'))
    return `<p role="alert">Use 6 characters or more.</p>${FORM}`;
  if (error) return '<p role="alert">This link has expired or was used. Ask for a new one.</p>';
  return isSaving ? '<p role="status">Your password is changed. Go back and sign in.</p>' : FORM;
}

export async function serveResetPage(
  emulatorHost: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const newPassword = new URLSearchParams(await text(request)).get('password') || undefined;
  const body = { oobCode: queryOf(request).get('oobCode') ?? '', newPassword };
  const { error } = await askToolkit(
    { apiKey: 'local', emulatorHost },
    'v1/accounts:resetPassword',
    { body },
  );
  const styles = readFileSync(join(__dirname, 'chooser.css'), 'utf8');
  response.writeHead(error ? 400 : 200, { 'Content-Type': 'text/html; charset=utf-8' })
    .end(`<!doctype html><html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Reset your password</title><link rel="icon" href="data:,"><style>${styles}</style>
<main class="reset"><h1>Reset your password</h1>
<p>This page stands in for Firebase's.</p>${content(error?.message, newPassword !== undefined)}</main>`);
}
