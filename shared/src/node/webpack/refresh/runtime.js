// The shell lends its refresh runtime to the remotes.
import runtime from 'react-refresh/runtime';

window.refreshRuntimeFor = (part) => ({
  ...runtime,
  // Two parts that bundle one file still have components of their own.
  register: (type, id) => runtime.register(type, `${part} ${id}`),
  // An async function is a screen, even if its name has a capital.
  isLikelyComponentType: (value) =>
    runtime.isLikelyComponentType(value) && value[Symbol.toStringTag] !== 'AsyncFunction',
});
