import type { ReactElement } from 'react';
import type { Colour } from './device';
import { FINISHES } from './finishes';
import { Glyph } from './Glyph';
import { paint } from './Paints';
import { Slab } from './Slab';

interface Props {
  colour: Colour;
}

const FACET_ANGLES = [0, 30, 60, 90, 120, 150];

/** The faceted lens of an infrared sensor. */
function Lens({ colour, radius, y = 0 }: Props & { radius: number; y?: number }): ReactElement {
  return (
    <g transform={`translate(0 ${y}) scale(${radius / 20})`}>
      <circle cx="1" cy="4" r="27" fill={paint('shade', colour)} />
      <circle r="20" fill={paint('ball', colour)} />
      <g fill="none" stroke={FINISHES[colour].edge} strokeWidth="0.3">
        {[6, 12, 17, 20].map((ring) => (
          <circle key={ring} r={ring} />
        ))}
        {FACET_ANGLES.map((angle) => (
          <path key={angle} d="M6 0h14M-6 0h-14" transform={`rotate(${angle})`} />
        ))}
      </g>
    </g>
  );
}

function Indicator({ colour, y }: Props & { y: number }): ReactElement {
  return (
    <>
      <circle cy={y} r="8" fill={paint('glow', colour)} />
      <circle cy={y} r="1.8" fill={FINISHES[colour].lit} />
    </>
  );
}

function Disc({ colour, radius }: Props & { radius: number }): ReactElement {
  return (
    <>
      <Slab width={2 * radius} height={2 * radius} radius={radius} colour={colour} />
      <circle r={radius - 9} fill="none" stroke={paint('rim', colour)} strokeWidth="0.8" />
    </>
  );
}

function Dials({ colour, y }: Props & { y: number }): ReactElement {
  return (
    <g stroke={FINISHES[colour].edge} strokeLinecap="round">
      {[-24, 0, 24].map((x) => (
        <g key={x} transform={`translate(${x} ${y}) rotate(${x * 2})`}>
          <circle r="7" fill={paint('ball', colour)} strokeWidth="0.7" />
          <path d="M0-4.5V1" stroke={FINISHES[colour].ink} strokeWidth="1.4" />
        </g>
      ))}
    </g>
  );
}

export function DomeSensor({ colour }: Props): ReactElement {
  return (
    <>
      <Slab width={128} height={128} radius={30} colour={colour} />
      <Lens colour={colour} radius={36} y={-4} />
      <Indicator colour={colour} y={49} />
    </>
  );
}

export function CeilingSensor({ colour }: Props): ReactElement {
  return (
    <>
      <Disc colour={colour} radius={76} />
      <circle r="44" fill={paint('face', colour)} stroke={paint('rim', colour)} />
      <Lens colour={colour} radius={30} />
      <Indicator colour={colour} y={55} />
    </>
  );
}

export function RecessedSensor({ colour }: Props): ReactElement {
  return (
    <>
      {[0, 180].map((angle) => (
        <g key={angle} transform={`rotate(${angle})`} fill="none" strokeLinecap="round">
          <path
            d="M48-10l40 3v14l-40 3M60-12v24m3-24v24m3-24v24"
            stroke="#92969c"
            strokeWidth="1.7"
          />
          <path d="M88-7v14" stroke={FINISHES[colour].lit} strokeWidth="5" />
        </g>
      ))}
      <Disc colour={colour} radius={56} />
      <Lens colour={colour} radius={21} />
      <Indicator colour={colour} y={35} />
    </>
  );
}

export function FlatSensor({ colour }: Props): ReactElement {
  return (
    <>
      <Disc colour={colour} radius={76} />
      <circle r="54" fill={paint('ball', colour)} opacity="0.7" />
      <Glyph name="wireless" colour={colour} y={-2} scale={2.6} lit />
    </>
  );
}

export function WallSensor({ colour }: Props): ReactElement {
  return (
    <>
      <Slab width={140} height={140} radius={12} colour={colour} />
      <rect x="-48" y="-38" width="96" height="44" rx="9" fill={paint('barrel', colour)} />
      <g fill="none" stroke={FINISHES[colour].edge} strokeWidth="0.5">
        <rect x="-48" y="-38" width="96" height="44" rx="9" strokeWidth="0.9" />
        <path d="M-48-23h96M-48-9h96M-38-38V6m11 0v-44M-14-38V6M0 6v-44M14-38V6m13 0v-44M38-38V6" />
      </g>
      <Indicator colour={colour} y={-53} />
      <Dials colour={colour} y={37} />
    </>
  );
}

export function BoxSensor({ colour }: Props): ReactElement {
  return (
    <>
      <Slab width={204} height={30} radius={15} colour={colour} />
      <path
        d="M-90 0h.1M90 0h.1"
        stroke={FINISHES[colour].ink}
        strokeWidth="7"
        strokeLinecap="round"
      />
      <Slab width={154} height={96} radius={12} colour={colour} />
      <Glyph name="wireless" colour={colour} y={-17} scale={2.2} lit />
      <Dials colour={colour} y={25} />
    </>
  );
}

export function LightSensor({ colour }: Props): ReactElement {
  return (
    <>
      <Slab width={88} height={156} radius={44} colour={colour} />
      <Lens colour={colour} radius={27} y={-33} />
      <circle cy="30" r="12" fill={paint('ball', 'white')} stroke={FINISHES[colour].edge} />
      <circle cy="30" r="7.5" fill={FINISHES[colour].hole} />
      <path
        d="M-4 27h8v2h-8v2h8v2h-8"
        fill="none"
        stroke={FINISHES[colour].lit}
        strokeWidth="0.7"
      />
    </>
  );
}

export function OutdoorSensor({ colour }: Props): ReactElement {
  const { edge, ink } = FINISHES[colour];
  return (
    <g transform="translate(0 -10)">
      <rect x="-9" y="76" width="18" height="18" rx="4" fill="#2f3236" />
      <rect x="-15" y="60" width="30" height="21" rx="2" fill="#464a50" />
      <Slab width={124} height={132} radius={14} colour={colour} />
      <rect
        x="-56"
        y="-60"
        width="112"
        height="120"
        rx="9"
        fill="none"
        stroke={edge}
        strokeWidth="0.6"
      />
      <path
        d="M-46-50h.1M46-50h.1M-46 50h.1M46 50h.1"
        stroke={ink}
        strokeWidth="6"
        strokeLinecap="round"
      />
      <Lens colour={colour} radius={31} y={-8} />
      <Indicator colour={colour} y={42} />
    </g>
  );
}
