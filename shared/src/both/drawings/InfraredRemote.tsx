import type { ReactElement } from 'react';
import type { Colour } from './device';
import { FINISHES } from './finishes';
import { Glyph } from './Glyph';
import { paint } from './Paints';

export function InfraredRemote({ colour }: { colour: Colour }): ReactElement {
  const { edge, lit } = FINISHES[colour];
  return (
    <>
      <ellipse cy="44" rx="112" ry="38" fill={paint('shade', colour)} />
      <path d="M-82-14v28a82 44 0 0 0 164 0v-28z" fill={paint('barrel', colour)} />
      <ellipse cy="-14" rx="82" ry="44" fill={paint('rim', colour)} />
      <ellipse cy="-14.5" rx="80.5" ry="42.5" fill={paint('face', colour)} />
      <path d="M30-54A80 42 0 0 1-14 27z" fill={paint('sheen', colour)} />
      <path d="M-82 6a82 44 0 0 0 164 0" fill="none" stroke={edge} strokeOpacity="0.4" />
      <ellipse cy="40" rx="26" ry="10" fill={paint('glow', colour)} />
      <path d="M-9 39.5q9 1 18 0" fill="none" stroke={lit} strokeWidth="2" strokeLinecap="round" />
      <g transform="translate(0 -15) scale(1 0.6)">
        <Glyph name="wireless" colour={colour} scale={2.8} keyed />
      </g>
    </>
  );
}
