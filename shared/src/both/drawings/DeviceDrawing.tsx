import type { ComponentType, ReactElement } from 'react';
import { CurtainMotor } from './CurtainMotor';
import type { Colour, Device, Shape } from './device';
import { GlassPanel } from './GlassPanel';
import { InfraredRemote } from './InfraredRemote';
import { Paints } from './Paints';
import { layOutPanel } from './panel-layout';
import { PlainBox } from './PlainBox';
import {
  BoxSensor,
  CeilingSensor,
  DomeSensor,
  FlatSensor,
  LightSensor,
  OutdoorSensor,
  RecessedSensor,
  WallSensor,
} from './sensors';
import { PushSwitch, RetrofitModule } from './switches';

interface BodyProps {
  device: Device;
  colour: Colour;
}

/** Larger plates are drawn larger, but not in full proportion, or the smallest would be specks. */
function FramedPanel({ device, colour }: BodyProps): ReactElement {
  const layout = layOutPanel(device.controls);
  const scale = Math.min(280 / (110 + layout.width * 0.7), 158 / layout.height);
  return (
    <g transform={`scale(${scale.toFixed(2)})`}>
      <GlassPanel layout={layout} colour={colour} />
    </g>
  );
}

const BODIES: Record<Shape, ComponentType<BodyProps>> = {
  'touch panel': FramedPanel,
  'push switch': PushSwitch,
  'retrofit module': RetrofitModule,
  'dome sensor': DomeSensor,
  'ceiling sensor': CeilingSensor,
  'recessed sensor': RecessedSensor,
  'flat sensor': FlatSensor,
  'wall sensor': WallSensor,
  'box sensor': BoxSensor,
  'light sensor': LightSensor,
  'outdoor sensor': OutdoorSensor,
  'curtain motor': CurtainMotor,
  remote: InfraredRemote,
  none: PlainBox,
};

interface Props {
  device: Device;
  colour?: Colour;
  /** Without one, the picture is decoration. */
  label?: string;
  className?: string;
  /** Leaves out the white background that a curtain motor has. */
  cutOut?: boolean;
}

/** Any device, centred in a 4:3 frame. */
export function DeviceDrawing({ device, colour, label, className, cutOut }: Props): ReactElement {
  const Body = BODIES[device.shape];
  const isDark = device.shape === 'touch panel' || device.shape === 'remote';
  const shown = colour ?? (isDark ? 'black' : 'white');
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox="-140 -105 280 210"
      className={className}
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
    >
      <Paints colour={shown} />
      {device.shape === 'curtain motor' && !cutOut && (
        <rect x="-140" y="-105" width="280" height="210" fill="#fff" />
      )}
      <Body device={device} colour={shown} />
    </svg>
  );
}
