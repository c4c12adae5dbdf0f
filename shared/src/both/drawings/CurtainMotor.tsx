import type { ReactElement } from 'react';
import type { Colour } from './device';
import { FINISHES } from './finishes';
import { Glyph } from './Glyph';
import { paint } from './Paints';

const PLEATS = [84, 62, 40, 18, -4, -26];

/** The motor, hanging from its track beside a curtain. */
export function CurtainMotor({ colour }: { colour: Colour }): ReactElement {
  const { edge, dark } = FINISHES[colour];
  return (
    <>
      <linearGradient id="pleat">
        <stop stopColor="#c9b8a0" />
        <stop offset="0.4" stopColor="#efe5d6" />
        <stop offset="1" stopColor="#bfad93" />
      </linearGradient>
      {PLEATS.map((x) => (
        <g key={x} transform={`translate(${x})`}>
          <path d="M11-72v10" stroke="#92969c" strokeWidth="1.4" />
          <path d="M0-62q11-5 22 0V82q-11 8-22 0z" fill="url(#pleat)" />
        </g>
      ))}
      <ellipse cx="-67" cy="12" rx="34" ry="84" fill={paint('shade', colour)} />
      <g stroke={edge} strokeWidth="0.7">
        <rect x="-92" y="-83" width="204" height="12" rx="2" fill={paint('face', colour)} />
        <rect x="-84" y="-68" width="24" height="12" fill="#464a50" />
        <rect x="-96" y="-85" width="48" height="20" rx="5" fill={paint('barrel', colour)} />
        <rect x="-91" y="-61" width="38" height="136" rx="9" fill={paint('barrel', colour)} />
        <path d="M-91-46h38M-91 60h38" />
      </g>
      <path d="M-46-76h156" stroke={dark} strokeWidth="2" />
      <Glyph name="wireless" colour={colour} x={-72} y={40} lit />
    </>
  );
}
