function clearMark(): void {
  document.querySelector('[data-entered]')?.removeAttribute('data-entered');
}

/**
 * A form that needs the script has its button disabled until then, so the browser ignores Enter.
 * This marks the field, and the shell presses Enter there again. Any further typing takes it back.
 */
export function markEarlyEnter(): void {
  addEventListener('input', clearMark, true);
  addEventListener(
    'keydown',
    ({ key, isComposing, target }) => {
      if (key !== 'Enter' || isComposing || !(target instanceof HTMLInputElement)) return;
      if (target.closest('[data-ready]') || !target.form?.querySelector('[type=submit]:disabled'))
        return;
      clearMark();
      target.dataset.entered = '';
    },
    true,
  );
}
