import type { Config } from '@porchlight/shared/config';
import type { ReactElement } from 'react';
import { Icon, INK, Label, Rows, SOFT, Toggle, WHITE, type Row } from './app-parts';
import { AppScreen } from './AppScreen';

const SHORTCUTS = [
  ['sun', 'Morning'],
  ['play', 'Film'],
  ['moon', 'Night'],
] as const;

const DEVICES: Row[] = [
  { icon: 'bulb', title: 'Bedroom light', detail: 'On · 20%', on: true },
  { icon: 'fan', title: 'Ceiling fan', detail: 'Speed 3', on: true },
  { icon: 'curtain', title: 'Curtains', detail: 'Closed', on: false },
  { icon: 'plug', title: 'Water heater', detail: 'Off', on: false },
];

const GROUP: Row = { icon: 'home', title: 'Downstairs', detail: 'Group of 6 devices', on: true };

function Tile({ device, accent }: { device: Row; accent: string }): ReactElement {
  const isLit = device.icon === 'bulb';
  return (
    <>
      <rect width={155} height={140} rx={22} fill={isLit ? accent : WHITE} />
      <Icon name={device.icon} x={30} y={32} colour={isLit ? WHITE : INK} />
      <Toggle x={97} y={32} on={device.on === true} colour={isLit ? '#0005' : accent} />
      <Label x={18} y={98} size={16} colour={isLit ? WHITE : INK} bold>
        {device.title}
      </Label>
      <Label x={18} y={119} size={13} colour={isLit ? WHITE : SOFT}>
        {device.detail}
      </Label>
    </>
  );
}

export function drawDashboard(brand: Config['brand']): ReactElement {
  return (
    <AppScreen brand={brand} title="Good evening" tab="home">
      {SHORTCUTS.map(([icon, name], index) => (
        <g key={name} transform={`translate(${20 + index * 110} 142)`}>
          <rect width={100} height={86} rx={20} fill={INK} />
          <Icon name={icon} x={50} y={32} colour="#ffc46b" />
          <Label x={50} y={68} anchor="middle" colour={WHITE}>
            {name}
          </Label>
        </g>
      ))}
      <Label x={22} y={268} size={17} bold>
        Favourites
      </Label>
      {DEVICES.map((device, index) => (
        <g
          key={device.title}
          transform={`translate(${20 + (index % 2) * 165} ${286 + Math.floor(index / 2) * 150})`}
        >
          <Tile device={device} accent={brand.accent} />
        </g>
      ))}
      <Rows y={586} rows={[GROUP]} accent={brand.accent} />
    </AppScreen>
  );
}
