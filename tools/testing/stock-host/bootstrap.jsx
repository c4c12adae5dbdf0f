/* global RELEASES */
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';

const isLogin = location.pathname.startsWith('/alexa');
const { default: screen } = await (isLogin ? import('alexa/login') : import('catalogue/product'));
const assetUrl = (path) => `${isLogin ? RELEASES.alexa : RELEASES.catalogue}/${path}`;
const { element, head } = await screen({
  pathname: location.pathname,
  search: location.search,
  languages: [],
  site: { brand: { name: 'Elsewhere' }, origins: { shell: location.origin } },
  assetUrl,
  readData: async (path) => (await fetch(assetUrl(path))).json(),
});

document.title = head.title;
// The login would need the rest of a site's settings.
if (!isLogin)
  createRoot(document.querySelector('main')).render(<BrowserRouter>{element}</BrowserRouter>);
