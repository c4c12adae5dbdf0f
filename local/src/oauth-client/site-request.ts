import { Fault } from '@porchlight/shared/contract';

const TIMEOUT_SECONDS = 20;

export interface Reply {
  status: number;
  headers: Headers;
  text: string;
  /** The body, if it is a JSON object; otherwise empty. */
  json: Record<string, unknown>;
  milliseconds: number;
}

export function asObject(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
}

function parseObject(text: string): Record<string, unknown> {
  try {
    return asObject(JSON.parse(text));
  } catch {
    return {};
  }
}

function describeSilence(error: unknown): string {
  const { name, cause, message } = asObject(error);
  if (name === 'TimeoutError') return `nothing came in ${TIMEOUT_SECONDS} s`;
  return String(asObject(cause).code ?? asObject(cause).message ?? message);
}

/** Never follows a redirect, so that no secret or code goes to any host but the one named. */
export async function requestSite(url: URL, init: RequestInit = {}): Promise<Reply> {
  const started = performance.now();
  try {
    const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
    const response = await fetch(url, { ...init, redirect: 'manual', signal });
    const text = await response.text();
    const { status, headers } = response;
    const milliseconds = Math.round(performance.now() - started);
    return { status, headers, text, json: parseObject(text), milliseconds };
  } catch (error) {
    throw new Fault(`${url.origin}${url.pathname} did not answer (${describeSilence(error)})`);
  }
}

/** For example "400 invalid_grant". It quotes only a well-formed error code, never a token. */
export function summaryOf({ status, json }: Reply): string {
  const hasCode = typeof json.error === 'string' && /^[a-z_]{1,40}$/.test(json.error);
  return hasCode ? `${status} ${json.error}` : String(status);
}
