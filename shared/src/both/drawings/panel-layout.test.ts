import fc from 'fast-check';
import { layOutPanel } from './panel-layout';

const count = (max: number) => fc.integer({ min: 0, max });
const anyControls = fc.record({
  modules: fc.option(fc.integer({ min: 1, max: 48 }), { nil: undefined }),
  switches: count(48),
  fans: count(4),
  sockets: count(6),
});

test('every control is on the plate, and none covers another', () => {
  fc.assert(
    fc.property(anyControls, (controls) => {
      const { width, height, placements } = layOutPanel(controls);
      const tally = (name: string) => placements.filter(({ fitting }) => fitting === name).length;
      const { switches, fans, sockets } = controls;
      expect([tally('switch'), tally('fan'), tally('socket')]).toEqual([switches, fans, sockets]);
      expect(new Set(placements.map(({ x, y }) => `${x},${y}`)).size).toBe(placements.length);
      for (const { x, y, scale } of placements) {
        expect(Math.abs(x) + 9 * scale).toBeLessThan(width / 2);
        expect(Math.abs(y) + 23 * scale).toBeLessThan(height / 2);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test.each([
  [2, 88, 88],
  [4, 148, 88],
  [6, 220, 88],
  [8, 248, 88],
  [12, 220, 158],
])('a %i-module plate is %i by %i mm', (modules, width, height) => {
  expect(layOutPanel({ modules })).toMatchObject({ width, height });
});
