/** The first path segments that the shell hands to each remote. All others are the shell's. */
export const REMOTE_ROUTES = {
  catalogue: ['catalogue', 'product', 'SmartIoTDevices'],
  alexa: ['alexa'],
  google: ['google-assistant'],
} as const;

export type Remote = keyof typeof REMOTE_ROUTES;
export type Part = 'shell' | Remote;

export const REMOTES = Object.keys(REMOTE_ROUTES) as Remote[];
export const PARTS: Part[] = ['shell', ...REMOTES];

export const ASSISTANTS = ['alexa', 'google'] as const;
export type Assistant = (typeof ASSISTANTS)[number];

export function ownerOf(pathname: string): Part {
  const segment = pathname.split('/')[1]?.toLowerCase();
  const owner = REMOTES.find((remote) =>
    REMOTE_ROUTES[remote].some((route) => route.toLowerCase() === segment),
  );
  return owner ?? 'shell';
}

export function isAssistant(name: string): name is Assistant {
  return ASSISTANTS.some((assistant) => assistant === name);
}

/** Where a part's source lives, from the package's root. */
export function folderOf(part: Part): string {
  return part === 'shell' ? 'shell' : `remote-${part}`;
}
