import type { ReactElement } from 'react';
import type { Colour } from './device';
import { FINISHES } from './finishes';
import { paint } from './Paints';

interface Props {
  width: number;
  height: number;
  radius: number;
  colour: Colour;
}

const SHADOW_STEPS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** A rounded body, centred on the origin, with its thickness and its shadow on the wall. */
export function Slab({ width, height, radius, colour }: Props): ReactElement {
  const outline = (grow: number, drop = 0): Record<string, number> => ({
    x: -width / 2 - grow,
    y: -height / 2 - grow + drop,
    width: width + 2 * grow,
    height: height + 2 * grow,
    rx: radius + Math.max(grow, -1),
  });
  return (
    <>
      <g>
        {SHADOW_STEPS.map((step) => (
          <rect
            key={step}
            {...outline(step * 0.75 - 2, 1.5 + step * 0.4)}
            fillOpacity={(28 - 2 * step) / 1000}
          />
        ))}
      </g>
      <rect {...outline(0, 1.5)} fill={FINISHES[colour].dark} />
      <rect {...outline(0, 1.5)} fillOpacity="0.22" />
      <rect {...outline(0)} fill={paint('rim', colour)} />
      <rect {...outline(-0.75)} fill={paint('face', colour)} />
    </>
  );
}
