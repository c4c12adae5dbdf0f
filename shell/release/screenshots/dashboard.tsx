import type { Config } from '@porchlight/shared/config';
import type { ReactElement } from 'react';
import type { ShellWords } from '../../src/layout/words';
import { Icon, INK, Label, Rows, SOFT, Toggle, WHITE, type Row } from './app-parts';
import { AppScreen } from './AppScreen';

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

export function drawDashboard(brand: Config['brand'], words: ShellWords): ReactElement {
  const shortcuts = [
    ['sun', words('screenshot.morning')],
    ['play', words('screenshot.film')],
    ['moon', words('screenshot.night')],
  ] as const;
  const devices: Row[] = [
    {
      icon: 'bulb',
      title: words('screenshot.bedroomLight'),
      detail: words('screenshot.dimmed'),
      on: true,
    },
    {
      icon: 'fan',
      title: words('screenshot.ceilingFan'),
      detail: words('screenshot.speed3'),
      on: true,
    },
    {
      icon: 'curtain',
      title: words('screenshot.curtains'),
      detail: words('screenshot.closed'),
      on: false,
    },
    {
      icon: 'plug',
      title: words('screenshot.waterHeater'),
      detail: words('screenshot.off'),
      on: false,
    },
  ];
  const group: Row = {
    icon: 'home',
    title: words('screenshot.downstairs'),
    detail: words('screenshot.group'),
    on: true,
  };

  return (
    <AppScreen brand={brand} title={words('screenshot.goodEvening')} tab="home">
      {shortcuts.map(([icon, name], index) => (
        <g key={name} transform={`translate(${20 + index * 110} 142)`}>
          <rect width={100} height={86} rx={20} fill={INK} />
          <Icon name={icon} x={50} y={32} colour="#ffc46b" />
          <Label x={50} y={68} anchor="middle" colour={WHITE}>
            {name}
          </Label>
        </g>
      ))}
      <Label x={22} y={268} size={17} bold>
        {words('screenshot.favourites')}
      </Label>
      {devices.map((device, index) => (
        <g
          key={device.title}
          transform={`translate(${20 + (index % 2) * 165} ${286 + Math.floor(index / 2) * 150})`}
        >
          <Tile device={device} accent={brand.accent} />
        </g>
      ))}
      <Rows y={586} rows={[group]} accent={brand.accent} />
    </AppScreen>
  );
}
