import type { LoadNotice } from '../runtime/load-notice';

let shown: HTMLElement | undefined;

export function hideNotice(): void {
  shown?.remove();
}

/** Stands outside React's root, and needs no script but this one. */
export function showNotice({ lang, message, retry }: LoadNotice, onRetry: () => void): void {
  hideNotice();
  const text = Object.assign(document.createElement('p'), { textContent: message });
  text.setAttribute('role', 'alert');
  const button = Object.assign(document.createElement('button'), { textContent: retry });
  button.onclick = () => {
    button.setAttribute('aria-disabled', 'true');
    onRetry();
  };
  shown = Object.assign(document.createElement('div'), { className: 'load-notice', lang });
  shown.append(text, button);
  document.body.prepend(shown);
}
