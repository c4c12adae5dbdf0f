// Local only: the two scripts that Firebase Auth would fetch from Google.

// Firebase's redirect sign-in fetches a script from Google to hear from a helper frame.
// The Auth emulator shares the page's origin, so this reads its answer directly, with no network.
(() => {
  const NO_EVENT = { type: 'unknown', error: { code: 'auth/no-auth-event' } };

  function takeAuthEvent(frameAddress) {
    const query = new URL(frameAddress).searchParams;
    const key = `firebase:redirectEvent:${query.get('apiKey')}:${query.get('appName')}`;
    const stored = sessionStorage.getItem(key);
    sessionStorage.removeItem(key);
    return stored ? JSON.parse(stored) : NO_EVENT;
  }

  class Iframe {
    constructor(address) {
      this.address = address;
    }

    async restyle() {}

    async ping() {}

    register(name, listener) {
      if (name !== 'authEvent') return;
      // Later, as a real frame would: the SDK is not listening until `register` has returned.
      setTimeout(() => listener({ type: name, authEvent: takeAuthEvent(this.address) }));
    }
  }

  const context = { open: async ({ url }, onOpen) => onOpen(new Iframe(url)) };
  window.gapi = { iframes: { Iframe, getContext: () => context } };
})();

// Firebase's reCAPTCHA verifier runs as it does live, and the emulator takes any token.
(() => {
  const widgets = [];
  window.grecaptcha = {
    render: (_container, options) => widgets.push(options) - 1,
    getResponse: () => '',
    execute: (id) => setTimeout(widgets[id].callback, 0, `local-${crypto.randomUUID()}`),
    reset() {},
  };
})();
