import type { ReactElement } from 'react';
import type { Colour, Controls, Device } from './device';
import { FINISHES } from './finishes';
import { Glyph, type GlyphName } from './Glyph';
import { paint } from './Paints';
import { Slab } from './Slab';

interface Props {
  device: Device;
  colour: Colour;
}

const MOST_CHANNELS = 8;

function channelsOf({ switches = 0, powerSwitches = 0, fans = 0 }: Controls): GlyphName[] {
  return [
    ...Array<GlyphName>(switches).fill('switch'),
    ...Array<GlyphName>(powerSwitches).fill('powerSwitch'),
    ...Array<GlyphName>(fans).fill('fan'),
  ].slice(0, MOST_CHANNELS);
}

/** Where the item at `index` stands, in a centred row of `count`. */
const centred = (index: number, count: number, pitch: number): number =>
  (index - (count - 1) / 2) * pitch;

export function PushSwitch({ device, colour }: Props): ReactElement {
  const channels = channelsOf(device.controls);
  const keys: GlyphName[] = channels.length > 0 ? channels : ['switch'];
  const span = keys.length > 2 ? 168 : 84;
  const pitch = span / keys.length;
  const { edge, hole, lit } = FINISHES[colour];
  return (
    <>
      <Slab width={span + 58} height={142} radius={14} colour={colour} />
      <rect
        x={-span / 2 - 1}
        y="-43"
        width={span + 2}
        height="87"
        rx="5"
        fill={hole}
        opacity="0.4"
      />
      {keys.map((name, index) => (
        <g key={index} transform={`translate(${centred(index, keys.length, pitch)})`}>
          <rect x={0.4 - pitch / 2} y="-42" width={pitch - 0.8} height="85" rx="4" fill={edge} />
          <rect
            x={0.4 - pitch / 2}
            y="-42"
            width={pitch - 0.8}
            height="81"
            rx="4"
            fill={paint('face', colour)}
          />
          <Glyph name={name} colour={colour} y={-10} scale={1.7} lit={index === 0} />
          <rect x="-6" y="25" width="12" height="2" rx="1" fill={index === 0 ? lit : edge} />
        </g>
      ))}
    </>
  );
}

function Terminal({ x }: { x: number }): ReactElement {
  return (
    <g transform={`translate(${x} 46)`}>
      <rect x="-7" y="-11" width="14" height="22" rx="2" fill="#23272b" />
      <circle cy="-2" r="4.8" fill="#b9bcc0" stroke="#0e1012" />
      <path d="M-2.6-4.6l5.2 5.2m0-5.2l-5.2 5.2" stroke="#55595e" strokeWidth="1.1" />
      <rect x="-3.5" y="6" width="7" height="3" rx="1" />
    </g>
  );
}

/** The terminals carry no marks: a drawing must not pass for a wiring diagram. */
export function RetrofitModule({ device, colour }: Props): ReactElement {
  const counted = channelsOf(device.controls);
  const channels: GlyphName[] = counted.length > 0 ? counted : ['up', 'down'];
  const terminals = channels.length + 3;
  const width = Math.max(124, terminals * 16 + 40);
  const { edge, ink } = FINISHES[colour];
  const code = device.code ?? '';
  return (
    <>
      <Slab width={width} height={132} radius={18} colour={colour} />
      <Glyph name="wireless" colour={colour} x={width / 2 - 22} y={-45} scale={1.3} />
      <text
        x={16 - width / 2}
        y="-41"
        fill={ink}
        fontFamily="Helvetica, Arial, sans-serif"
        fontSize={Math.min(10, Math.floor(105 / Math.max(code.length, 1)))}
        fontWeight="bold"
      >
        {code}
      </text>
      {channels.map((name, index) => (
        <Glyph
          key={index}
          name={name}
          colour={colour}
          x={centred(index, channels.length, Math.min(31, (width - 24) / channels.length))}
          y={-5}
          scale={channels.length > 4 ? 1 : 1.35}
          lit={index === 0}
          keyed
        />
      ))}
      <path d={`M${1 - width / 2} 25H${width / 2 - 1}`} stroke={edge} strokeWidth="0.6" />
      <rect
        x={-terminals * 8 - 2}
        y="32"
        width={terminals * 16 + 4}
        height="28"
        rx="4"
        fill="#3d4349"
      />
      {Array.from({ length: terminals }, (_, index) => (
        <Terminal key={index} x={centred(index, terminals, 16)} />
      ))}
    </>
  );
}
