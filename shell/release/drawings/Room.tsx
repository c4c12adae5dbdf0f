import type { ReactElement } from 'react';
import { Plate } from './Plate';

const WARM = '#ffc47a';
const SHADOW = '#171513';

/** Where each leaf leaves the stem, and how it leans. */
const LEAVES = [
  [655, 520, -58],
  [657, 497, 48],
  [660, 470, -44],
  [665, 446, 56],
  [671, 420, -30],
  [678, 398, 62],
  [686, 378, 14],
];

function Light(): ReactElement {
  return (
    <>
      <radialGradient id="ambient">
        <stop stopColor="#e08f45" stopOpacity={0.5} />
        <stop offset={0.55} stopColor="#c4702c" stopOpacity={0.16} />
        <stop offset={1} stopColor="#c4702c" stopOpacity={0} />
      </radialGradient>
      <radialGradient id="beam" gradientUnits="userSpaceOnUse" cx={420} cy={150} r={520}>
        <stop stopColor="#ffe9c4" />
        <stop offset={0.3} stopColor={WARM} stopOpacity={0.72} />
        <stop offset={0.65} stopColor="#e59a50" stopOpacity={0.3} />
        <stop offset={1} stopColor="#c4702c" stopOpacity={0} />
      </radialGradient>
      <filter id="soft" x="-20%" y="-20%" width="140%" height="140%">
        <feGaussianBlur stdDeviation={7} />
      </filter>
      <ellipse cx={420} cy={340} rx={380} ry={340} fill="url(#ambient)" />
      <path d="M332 166h176l272 450H60z" fill="url(#beam)" filter="url(#soft)" />
    </>
  );
}

function Pendant({ accent }: { accent: string }): ReactElement {
  const dome = 'M326 166c0-58 42-88 94-88s94 30 94 88z';
  return (
    <>
      <linearGradient id="dome">
        <stop stopOpacity={0.55} />
        <stop offset={0.32} stopOpacity={0} />
        <stop offset={1} stopOpacity={0.7} />
      </linearGradient>
      <linearGradient id="cord" x2={0} y2={1}>
        <stop stopColor={SHADOW} />
        <stop offset={1} stopColor="#756c60" />
      </linearGradient>
      <rect x={418.5} width={3} height={70} fill="url(#cord)" />
      <rect x={409} y={56} width={22} height={28} rx={4} fill="#b58a4e" />
      <path d={dome} fill={accent} />
      <path d={dome} fill="url(#dome)" />
      <ellipse cx={420} cy={166} rx={94} ry={11} fill="#ffe9c4" />
      <ellipse cx={420} cy={170} rx={50} ry={16} fill="#fff" filter="url(#soft)" />
      <path d="M396 161a24 24 0 1 0 48 0q-24-8-48 0" fill="#fff" />
    </>
  );
}

function Sideboard(): ReactElement {
  const slats = Array.from({ length: 43 }, (_, index) => `M${126 + index * 14} 630v70`);
  return (
    <>
      <linearGradient id="wood">
        <stop stopColor="#2b1d13" />
        <stop offset={0.5} stopColor="#9a6233" />
        <stop offset={1} stopColor="#2b1d13" />
      </linearGradient>
      <linearGradient id="dusk" x2={0} y2={1}>
        <stop stopColor={SHADOW} stopOpacity={0.5} />
        <stop offset={1} stopColor={SHADOW} />
      </linearGradient>
      <rect x={112} y={626} width={616} height={74} fill="url(#wood)" />
      <path d={slats.join('')} stroke={SHADOW} strokeOpacity={0.55} strokeWidth={2} />
      <rect x={111} y={626} width={618} height={75} fill="url(#dusk)" />
      <rect x={100} y={612} width={640} height={15} rx={4} fill="url(#wood)" />
    </>
  );
}

function Ornaments(): ReactElement {
  return (
    <>
      <rect x={168} y={596} width={124} height={16} rx={2} fill="#7d6a55" />
      <rect x={180} y={583} width={100} height={13} rx={2} fill="#3f4636" />
      <path d="M198 560h64c0 15-14 23-32 23s-32-8-32-23" fill="#b9a184" />
      <path d="M654 550q0-100 32-172" fill="none" stroke="#4a5232" strokeWidth={2.5} />
      {LEAVES.map(([x, y, lean = 0]) => (
        <path
          key={y}
          d="M0 0c-15-16-13-36 0-52 13 16 15 36 0 52"
          transform={`translate(${x} ${y}) rotate(${lean})`}
          fill={lean < 0 ? '#5d6638' : '#39412a'}
        />
      ))}
      <linearGradient id="vase">
        <stop stopColor="#c2a37e" />
        <stop offset={1} stopColor="#3a2e23" />
      </linearGradient>
      <path
        d="M645 534h18c0 22 22 26 22 52q0 18-14 26h-34q-14-8-14-26c0-26 22-30 22-52"
        fill="url(#vase)"
      />
    </>
  );
}

/** An evening scene for a dark ground: its light fades out before the picture's edges. */
export function Room({ accent }: { accent: string }): ReactElement {
  const controls = { modules: 4, switches: 4, fans: 1 };
  return (
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 700">
      <Light />
      <Pendant accent={accent} />
      <Plate controls={controls} colour="black" x={420} y={412} scale={2.3} />
      <Sideboard />
      <Ornaments />
    </svg>
  );
}
