// In `porchlight dev` only, once in each part's build: applies that part's hot updates.
/* global HOT_PART, __webpack_hash__ */
import { performReactRefresh } from 'react-refresh/runtime';

const hot = import.meta.webpackHot;
let newest;

async function catchUp() {
  while (__webpack_hash__ !== newest) {
    if (!(await hot.check(true))) throw new Error('This page is from another run');
  }
  // The plugin would do this a moment later, after the screen had been drawn afresh with no state.
  performReactRefresh();
  dispatchEvent(new CustomEvent('part-changed', { detail: HOT_PART }));
}

let updates = Promise.resolve();
addEventListener('part-built', ({ detail: { part, hash } }) => {
  if (part !== HOT_PART) return;
  newest = hash;
  updates = updates.then(catchUp).catch(() => location.reload());
});
