// In `porchlight dev` only, once in each part's build: applies that part's hot updates.
/* global HOT_PART, ReactRefresh, __webpack_hash__ */
const hot = import.meta.webpackHot;
let newest;

async function catchUp() {
  while (__webpack_hash__ !== newest) {
    if (!(await hot.check(true))) throw new Error('This page is from another run');
  }
  ReactRefresh.performReactRefresh();
  dispatchEvent(new CustomEvent('part-changed', { detail: HOT_PART }));
}

let updates = Promise.resolve();
addEventListener('part-built', ({ detail: { part, hash } }) => {
  if (part !== HOT_PART) return;
  newest = hash;
  updates = updates.then(catchUp).catch(() => location.reload());
});
