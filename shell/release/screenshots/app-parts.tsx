import type { ReactElement, ReactNode } from 'react';

export const INK = '#1c1a17';
export const SOFT = '#6b655c';
export const LINE = '#e4dfd6';
export const WHITE = '#fff';

/** Line icons on a 24-unit square. */
const ICONS = {
  bulb: 'M9 17c0-3-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 4.5-3 7.5zm1 4h4',
  fan: 'M12 12C6 8 9 3 13 3.5s3 5-1 8.5c6-3.5 9.5 2 7 5s-6 .5-7-5c0 7-6.5 7-8 3.5S7 10 12 12',
  curtain: 'M3 4h18M5 4v16h4c0-4-2-5-4-7 4-1 6-5 6-9m8 0v16h-4c0-4 2-5 4-7-4-1-6-5-6-9',
  plug: 'M9 3v5m6-5v5M6 8h12v3a6 6 0 0 1-12 0zm6 9v4',
  sun: 'M12 8a4 4 0 1 0 .01 0M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.5 1.5m11 11L19 19M5 19l1.5-1.5m11-11L19 5',
  moon: 'M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5',
  home: 'M4 11l8-7 8 7v9h-5v-6H9v6H4z',
  play: 'M8 5v14l11-7z',
  person: 'M12 4a4 4 0 1 0 .01 0M4.5 20.5c1-7 14-7 15 0',
  microphone: 'M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zm-3.5 5a6.5 6.5 0 0 0 13 0M12 17.5V21',
  wifi: 'M3 9.5a13 13 0 0 1 18 0M6.5 13.5a8 8 0 0 1 11 0M12 18v.1',
  shield: 'M12 3l7 3v6c0 4-3 7-7 9-4-2-7-5-7-9V6zm-3 9 2 2 4-4',
  download: 'M12 4v11m-4-4 4 4 4-4M5 20h14',
};

export type IconName = keyof typeof ICONS;

interface Placed {
  x: number;
  y: number;
  colour?: string;
}

export function Icon({ name, x, y, colour = INK }: Placed & { name: IconName }): ReactElement {
  return (
    <path
      d={ICONS[name]}
      transform={`translate(${x - 12} ${y - 12})`}
      fill="none"
      stroke={colour}
      strokeWidth={1.7}
    />
  );
}

interface LabelProps extends Placed {
  size?: number;
  bold?: boolean;
  anchor?: 'middle' | 'end';
  children: ReactNode;
}

export function Label(props: LabelProps): ReactElement {
  const { x, y, size = 14, bold, anchor, colour = bold ? INK : SOFT, children } = props;
  const weight = bold ? 600 : undefined;
  return (
    <text x={x} y={y} fontSize={size} fontWeight={weight} textAnchor={anchor} fill={colour}>
      {children}
    </text>
  );
}

export function Toggle({ x, y, on, colour }: Placed & { on: boolean }): ReactElement {
  return (
    <>
      <rect x={x} y={y - 12} width={42} height={24} rx={12} fill={on ? colour : LINE} />
      <circle cx={x + (on ? 30 : 12)} cy={y} r={9} fill={WHITE} />
    </>
  );
}

export interface Row {
  icon: IconName;
  title: string;
  detail: string;
  /** Gives the row a switch. */
  on?: boolean;
}

const ROW_PITCH = 84;

export function Rows({ y, rows, accent }: { y: number; rows: Row[]; accent: string }): ReactNode {
  return rows.map(({ icon, title, detail, on }, index) => (
    <g key={index} transform={`translate(20 ${y + index * ROW_PITCH})`}>
      <rect width={320} height={74} rx={20} fill={WHITE} />
      <circle cx={38} cy={37} r={23} fill={accent} opacity={0.11} />
      <Icon name={icon} x={38} y={37} colour={accent} />
      <Label x={74} y={33} size={16} bold>
        {title}
      </Label>
      <Label x={74} y={53} size={13}>
        {detail}
      </Label>
      {on !== undefined && <Toggle x={262} y={37} on={on} colour={accent} />}
    </g>
  ));
}
