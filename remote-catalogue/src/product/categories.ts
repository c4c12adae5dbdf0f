/** In the order shown. Each id is an anchor of the list, which the site's menu links to. */
export const CATEGORY_IDS = [
  'retrofits',
  'touch',
  'switches',
  'sensors',
  'remotes',
  'curtains',
] as const;

export type Category = (typeof CATEGORY_IDS)[number];

export const CATEGORIES: Record<Category, { title: string; noun: string; lead: string }> = {
  retrofits: {
    title: 'Retrofits',
    noun: 'retrofit module',
    lead: 'Keep the switches you have. These work out of sight, behind them.',
  },
  touch: {
    title: 'Touch panels',
    noun: 'touch panel',
    lead: 'The controls for a whole room, on one plate.',
  },
  switches: {
    title: 'Switches',
    noun: 'switch',
    lead: 'The familiar press of a switch, with more behind it.',
  },
  sensors: {
    title: 'Sensors',
    noun: 'sensor',
    lead: 'For rooms that respond without being asked.',
  },
  remotes: {
    title: 'Remotes',
    noun: 'remote',
    lead: 'Take charge from across the room.',
  },
  curtains: {
    title: 'Curtains',
    noun: 'curtain motor',
    lead: 'Let the morning in without getting up.',
  },
};
