export const COLOURS = ['black', 'white', 'grey', 'orange'] as const;
export type Colour = (typeof COLOURS)[number];

export const SHAPES = [
  'touch panel',
  'push switch',
  'retrofit module',
  'dome sensor',
  'ceiling sensor',
  'recessed sensor',
  'flat sensor',
  'wall sensor',
  'box sensor',
  'light sensor',
  'outdoor sensor',
  'curtain motor',
  'remote',
  // For a device that we cannot draw.
  'none',
] as const;
export type Shape = (typeof SHAPES)[number];

/** What a device holds. An absent count is zero. */
export interface Controls {
  /** The size of its wall box. */
  modules?: number;
  switches?: number;
  /** How many of the switches are two-way. */
  twoWay?: number;
  powerSwitches?: number;
  fans?: number;
  sockets?: number;
  powerSockets?: number;
}

/** All that a drawing is made from. */
export interface Device {
  shape: Shape;
  controls: Controls;
  /** Printed on the devices that carry a label. */
  code?: string;
}
