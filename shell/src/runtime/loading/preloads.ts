// Each request that starts before the first paint delays it, so a page's preloads wait in a template.
import { PRELOADS_ID } from '@porchlight/shared/contract';

export function waitingPreloads(): DocumentFragment | undefined {
  return document.querySelector<HTMLTemplateElement>(`#${PRELOADS_ID}`)?.content;
}

/** After the first paint, or when the shell starts: whichever is first. */
export function startPreloads(): void {
  document.head.append(...(waitingPreloads()?.children ?? []));
}
