import type { Colour } from './device';

export interface Finish {
  /** The face, from its lit corner to its shaded one. */
  light: string;
  dark: string;
  edge: string;
  /** An icon that is off, and one that is on. */
  ink: string;
  lit: string;
  hole: string;
}

export const FINISHES: Record<Colour, Finish> = {
  black: {
    light: '#34363b',
    dark: '#0a0b0d',
    edge: '#74777e',
    ink: '#c3d2e4',
    lit: '#ffc46b',
    hole: '#000000',
  },
  white: {
    light: '#ffffff',
    dark: '#e6e5e2',
    edge: '#bdbab4',
    ink: '#737a84',
    lit: '#e58a12',
    hole: '#2b2a28',
  },
  grey: {
    light: '#8d9198',
    dark: '#53575e',
    edge: '#b4b7bd',
    ink: '#eef2f7',
    lit: '#ffd58f',
    hole: '#17181a',
  },
  orange: {
    light: '#f2853a',
    dark: '#c5470f',
    edge: '#f6b184',
    ink: '#ffe4d1',
    lit: '#fffbe0',
    hole: '#3a1403',
  },
};
