import type { Config } from '@porchlight/shared/config';
import { DeviceDrawing, type Colour, type Controls, type Shape } from '@porchlight/shared/drawings';
import type { ReactElement } from 'react';
import { Plate } from './Plate';
import { Room } from './Room';

type Draw = (brand: Config['brand']) => ReactElement;

function device(shape: Shape, controls: Controls = {}, colour?: Colour): Draw {
  return () => <DeviceDrawing device={{ shape, controls }} colour={colour} cutOut />;
}

function drawFinishes(): ReactElement {
  return (
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="-152 -112 304 228">
      <Plate colour="black" controls={{ modules: 4, switches: 4, fans: 1 }} x={-53} y={-53} />
      <Plate colour="white" controls={{ modules: 2, switches: 2 }} x={83} y={-53} />
      <Plate colour="orange" controls={{ modules: 2, switches: 2 }} x={-83} y={53} />
      <Plate colour="grey" controls={{ modules: 4, switches: 2, sockets: 1 }} x={53} y={53} />
    </svg>
  );
}

/** By the name that Markdown gives after `drawing:`. They show kinds of device, never a model. */
export const DRAWINGS = new Map<string, Draw>([
  ['room', ({ accent }) => <Room accent={accent} />],
  ['finishes', drawFinishes],
  ['panel', device('touch panel', { modules: 6, switches: 4, fans: 1, sockets: 1 }, 'white')],
  ['touch', device('touch panel', { modules: 4, switches: 4, fans: 1 })],
  ['retrofits', device('retrofit module', { switches: 4 })],
  ['switches', device('push switch', { switches: 2 })],
  ['sensors', device('dome sensor')],
  ['remotes', device('remote')],
  ['curtains', device('curtain motor')],
]);
