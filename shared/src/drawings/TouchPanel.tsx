import type { ReactElement } from 'react';
import type { Colour, Controls } from './device';
import { GlassPanel } from './GlassPanel';
import { Paints } from './Paints';
import { layOutPanel } from './panel-layout';

interface Props {
  controls: Controls;
  colour?: Colour;
  /** Without one, the picture is decoration. */
  label?: string;
  className?: string;
}

const SHADOW_ROOM = 16;

/** A touch panel, cropped to its plate and shadow. `DeviceDrawing` gives any device a 4:3 frame. */
export function TouchPanel({ controls, colour = 'black', label, className }: Props): ReactElement {
  const layout = layOutPanel(controls);
  const width = layout.width + 2 * SHADOW_ROOM;
  const height = layout.height + 2 * SHADOW_ROOM;
  return (
    <svg
      viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}
      className={className}
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
    >
      <Paints colour={colour} />
      <GlassPanel layout={layout} colour={colour} />
    </svg>
  );
}
