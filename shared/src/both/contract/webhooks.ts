/** In place of a webhook's address: it is kept among the secrets. */
export const IN_SECRETS = 'secret';

export function isLoopback(address: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(URL.parse(address)?.hostname ?? '');
}
