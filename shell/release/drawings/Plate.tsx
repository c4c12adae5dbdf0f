import {
  GlassPanel,
  layOutPanel,
  Paints,
  type Colour,
  type Controls,
} from '@porchlight/shared/drawings';
import type { ReactElement } from 'react';

interface PlateProps {
  controls: Controls;
  colour: Colour;
  /** Its centre. */
  x: number;
  y: number;
  scale?: number;
}

/** A touch panel inside a larger picture. */
export function Plate({ controls, colour, x, y, scale = 1 }: PlateProps): ReactElement {
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`}>
      <Paints colour={colour} />
      <GlassPanel layout={layOutPanel(controls)} colour={colour} />
    </g>
  );
}
