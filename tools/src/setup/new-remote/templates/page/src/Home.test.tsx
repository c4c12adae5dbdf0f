/** @jest-environment jsdom */
import { button, heading, open, press } from '@porchlight/shared/testing';
import part from '../part';
import home from './home-screen';

test('has a heading, and a switch that works', async () => {
  await open({ part, screens: { home } }, '/myremote');
  expect(heading()).toBeTruthy();
  await press('Switch on');
  expect(button('Switch off').disabled).toBe(false);
});
