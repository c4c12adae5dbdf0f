import type { App } from 'firebase-admin/app';

/** The credential keeps its token until that expires. An emulator takes "owner" for an admin. */
export async function adminHeaders(
  { options }: App,
  emulatorHost: string | undefined,
): Promise<Record<string, string>> {
  const token = emulatorHost ? 'owner' : (await options.credential?.getAccessToken())?.access_token;
  // Auth refuses a person's login without it. The Admin SDK reads the same variable.
  const project = process.env.GOOGLE_CLOUD_QUOTA_PROJECT;
  return { Authorization: `Bearer ${token}`, ...(project && { 'X-Goog-User-Project': project }) };
}
