// In `porchlight dev` only: shows each fault, and passes each build on to that part's hot client.
const builds = new EventSource('/dev/builds');
const overlay = document.createElement('pre');
overlay.setAttribute('role', 'alert');
overlay.style.cssText = `position: fixed; inset: auto 0 0; z-index: 999; max-height: 60vh; margin: 0;
  padding: 1rem; overflow: auto; background: #3b0d0a; color: #fff; font: 13px/1.5 monospace;
  white-space: pre-wrap`;

builds.addEventListener('message', ({ data }) => {
  const { part, hash, faults } = JSON.parse(data);
  overlay.textContent = faults.join('\n\n');
  if (faults.length > 0) document.body.append(overlay);
  else overlay.remove();
  if (!part) return;

  // A page whose screen never ran has no state to keep, and perhaps no client to update it.
  if (!hash || !document.querySelector('[data-ready]')) location.reload();
  else dispatchEvent(new CustomEvent('part-built', { detail: { part, hash } }));
});
