import type { ReactElement } from 'react';
import type { Colour } from './device';
import { FINISHES } from './finishes';
import { Glyph } from './Glyph';
import { paint } from './Paints';
import type { Fitting, PanelLayout } from './panel-layout';
import { Slab } from './Slab';

function Socket({ colour, power }: { colour: Colour; power: boolean }): ReactElement {
  const { edge, hole, light } = FINISHES[colour];
  const pin = power ? 3.2 : 2.3;
  const spread = power ? 11 : 8.5;
  return (
    <g stroke={edge} strokeWidth="0.55">
      <rect x="-22.5" y="-22.5" width="45" height="45" rx="4" fill={hole} fillOpacity="0.55" />
      <rect x="-21.7" y="-21.7" width="43.4" height="43.4" rx="3.4" fill={paint('face', colour)} />
      <circle r="18.5" fill={light} fillOpacity="0.8" strokeOpacity="0.5" />
      <g fill={hole}>
        <circle cy="-10" r={pin + 1} />
        <circle cx={-spread} cy="8" r={pin} />
        <circle cx={spread} cy="8" r={pin} />
        {!power && <circle cx="-8" cy="0.5" r="1.9" />}
        {!power && <circle cx="8" cy="0.5" r="1.9" />}
      </g>
    </g>
  );
}

function FanControl({ colour }: { colour: Colour }): ReactElement {
  const { ink, lit } = FINISHES[colour];
  return (
    <>
      <Glyph name="fan" colour={colour} x={-10} scale={1.15} keyed lit />
      <Glyph name="up" colour={colour} x={13} y={-16} />
      <Glyph name="down" colour={colour} x={13} y={16} />
      {[-8, -4, 0, 4, 8].map((y) => (
        <circle key={y} cx="13" cy={y} r="0.9" fill={y < 0 ? ink : lit} opacity={y < 0 ? 0.4 : 1} />
      ))}
    </>
  );
}

function drawFitting(fitting: Fitting, colour: Colour, lit: boolean): ReactElement {
  if (fitting === 'fan') return <FanControl colour={colour} />;
  if (fitting === 'socket' || fitting === 'powerSocket') {
    return <Socket colour={colour} power={fitting === 'powerSocket'} />;
  }
  return <Glyph name={fitting} colour={colour} lit={lit} keyed />;
}

/** A slanting band of light over the right-hand part of the glass. */
function reflectionOn({ width, height }: PanelLayout): string {
  const [right, bottom] = [width / 2 - 1, height / 2 - 1];
  const start = Math.round(width * 0.14);
  const end = Math.round(Math.max(start - height * 0.45, 5 - right));
  return `M${start} ${-bottom}H${right - 5}q5 0 5 5V${bottom - 5}q0 5-5 5H${end}z`;
}

interface Props {
  layout: PanelLayout;
  colour: Colour;
}

export function GlassPanel({ layout, colour }: Props): ReactElement {
  const { width, height, placements } = layout;
  return (
    <>
      <Slab width={width} height={height} radius={6} colour={colour} />
      {placements.map(({ fitting, x, y, scale }, index) => (
        <g key={index} data-fitting={fitting} transform={`translate(${x} ${y}) scale(${scale})`}>
          {drawFitting(fitting, colour, index % 3 === 0)}
        </g>
      ))}
      <path d={reflectionOn(layout)} fill={paint('sheen', colour)} />
    </>
  );
}
