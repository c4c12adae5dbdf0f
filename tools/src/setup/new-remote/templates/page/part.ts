import type { PartDefinition } from '@porchlight/shared/contract';

const part: PartDefinition = {
  screens: { home: { paths: ['/myremote'] } },
  inputs: () => ({ paths: [] }),
  content: async () => ({
    files: new Map(),
    pages: ['/myremote'],
    menu: [{ label: 'Myremote', to: '/myremote', in: ['header'] }],
  }),
};

export default part;
