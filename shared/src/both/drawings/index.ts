// Pictures of devices, as SVG components.
export { COLOURS, SHAPES, type Colour, type Controls, type Device, type Shape } from './device';
export { DeviceDrawing } from './DeviceDrawing';
export { FINISHES } from './finishes';
export { GlassPanel } from './GlassPanel';
export { Paints } from './Paints';
export { layOutPanel } from './panel-layout';
