import type { ReactElement } from 'react';
import type { Colour } from './device';
import { FINISHES } from './finishes';
import { paint } from './Paints';

/** Line icons about 10 units wide, centred on the origin. */
const GLYPHS = {
  switch: 'M-1.6 2.2c0-1.6-1.6-1.9-1.6-3.7a3.2 3.2 0 0 1 6.4 0c0 1.8-1.6 2.1-1.6 3.7zM-1.2 4.1h2.4',
  twoWay: 'M-3.6-1.7h7.2l-2-2M3.6 1.7h-7.2l2 2',
  powerSwitch: 'M.9-4.4-2.8.7H0l-.9 3.7L2.8-.7H0z',
  fan: 'M0 0C-3.2-2-1.6-4.8.5-4.6 2.6-4.3 2.2-2 0 0C3.3-1.8 5 1 3.7 2.7 2.4 4.4.6 2.9 0 0C-.1 3.8-3.4 3.8-4.2 1.9-5-.1-2.8-.9 0 0',
  up: 'M-3 1.5 0-1.5l3 3',
  down: 'M-3-1.5 0 1.5l3-3',
  wireless: 'M-4.6-1.4a6.5 6.5 0 0 1 9.2 0M-2.6.9a3.7 3.7 0 0 1 5.2 0M0 3.2v.1',
};

export type GlyphName = keyof typeof GLYPHS;

interface Props {
  name: GlyphName;
  colour: Colour;
  x?: number;
  y?: number;
  scale?: number;
  lit?: boolean;
  /** Draws the outline of a touch key around it. */
  keyed?: boolean;
}

export function Glyph({ name, colour, x = 0, y = 0, scale = 1, lit, keyed }: Props): ReactElement {
  const finish = FINISHES[colour];
  return (
    <g
      data-glyph={name}
      transform={`translate(${x} ${y}) scale(${scale})`}
      fill="none"
      stroke={lit ? finish.lit : finish.ink}
      strokeWidth="0.85"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      {lit && <circle r="15" fill={paint('glow', colour)} stroke="none" />}
      {keyed && <circle r="8.5" strokeWidth="0.6" strokeOpacity={lit ? 1 : 0.65} />}
      <path d={GLYPHS[name]} />
    </g>
  );
}
