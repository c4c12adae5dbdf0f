// The two things that a device cloud asks of the site. Each throws if the site cannot say.
const TIMEOUT_MS = 3000;

async function postForm(address, fields) {
  const response = await fetch(address, {
    method: 'POST',
    body: new URLSearchParams(fields),
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (response.status !== 200) throw new Error(`${address} answered ${response.status}`);
  return response.json();
}

function connectToSite(siteUrl, secret) {
  const post = (path, fields) =>
    postForm(new URL(path, siteUrl), {
      ...fields,
      client_id: 'device-cloud',
      client_secret: secret,
    });
  return {
    /** Gives `{sub, link_id, client_id, locations}`, or nothing for a dead token. Never cache it. */
    async linkOf(token) {
      const link = token ? await post('/oauth/introspect', { token }) : {};
      return link.active ? link : undefined;
    },
    endLink: (linkId) => post('/oauth/revoke', { link_id: linkId }),
  };
}

module.exports = { connectToSite, postForm };
