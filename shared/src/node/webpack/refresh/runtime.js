// The page's one refresh runtime. Every part's modules register their components with it.
import runtime from 'react-refresh/runtime';

runtime.injectIntoGlobalHook(window);
window.ReactRefresh = {
  ...runtime,
  // An async function is a screen, even if its name has a capital.
  isComponent: (value) =>
    runtime.isLikelyComponentType(value) && value[Symbol.toStringTag] !== 'AsyncFunction',
};
