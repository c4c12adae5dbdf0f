import type { ReactElement } from 'react';
import type { Colour, Controls } from '@porchlight/shared/drawings/device';
import { GlassPanel } from '@porchlight/shared/drawings/GlassPanel';
import { Paints } from '@porchlight/shared/drawings/Paints';
import { layOutPanel } from '@porchlight/shared/drawings/panel-layout';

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
