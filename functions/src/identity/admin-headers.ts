import type { App } from 'firebase-admin/app';

/** The credential keeps its token until that expires. An emulator takes "owner" for an admin. */
export async function adminHeaders(
  { options }: App,
  emulatorHost: string | undefined,
): Promise<Record<string, string>> {
  const token = emulatorHost ? 'owner' : (await options.credential?.getAccessToken())?.access_token;
  return { Authorization: `Bearer ${token}` };
}
