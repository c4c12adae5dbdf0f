import { act, fireEvent, screen } from '@testing-library/react';

const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

export function button(name: string): HTMLButtonElement {
  return screen.getByRole('button', { name });
}

export function field(label: string): HTMLInputElement {
  return screen.getByLabelText(label);
}

export function alertText(): string | null {
  return screen.getByRole('alert').textContent;
}

export function heading(): string | null {
  return screen.getByRole('heading', { level: 1 }).textContent;
}

export async function press(name: string): Promise<void> {
  await act(async () => button(name).click());
  // A step back in history takes jsdom two turns of its timers.
  for (const turn of [1, 2]) {
    await act(() => ('clock' in setTimeout ? jest.advanceTimersByTimeAsync(turn) : pause()));
  }
}

export async function tick(name: string): Promise<void> {
  await act(async () => screen.getByRole('checkbox', { name }).click());
}

export async function fill(label: string, value: string): Promise<void> {
  await act(async () => void fireEvent.input(field(label), { target: { value } }));
  await act(async () => void fireEvent.blur(field(label)));
}

export async function wait(ms: number): Promise<void> {
  await act(() => jest.advanceTimersByTimeAsync(ms));
}
