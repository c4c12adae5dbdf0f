// In `porchlight dev` only: follows each build of the parts that are being worked on.
const builds = new EventSource('/dev/builds');
const fault = document.createElement('pre');
fault.setAttribute('role', 'alert');
fault.style.cssText = `position: fixed; inset: auto 0 0; z-index: 999; max-height: 60vh; margin: 0;
  padding: 1rem; overflow: auto; background: #3b0d0a; color: #fff; font: 13px/1.5 monospace`;

builds.addEventListener('message', ({ data }) => {
  const { part, error } = JSON.parse(data);
  fault.textContent = error ?? '';
  if (error) return document.body.append(fault);
  fault.remove();
  if (part === 'shell') location.reload();
  else dispatchEvent(new CustomEvent('part-released', { detail: part }));
});
