/**
 * @jest-environment jsdom
 * @jest-environment-options {"customExportConditions": ["node"]}
 */
import type { Config } from '@porchlight/shared/config';
import { render, screen, within } from '@testing-library/react';
import shell from '../../part';
import { makerSite } from '../../release/testing/maker-site';
import { openPage } from './testing/open-page';

const PATHS = Object.values(shell.screens).flatMap(({ paths }) => paths);
const withMarketingSite = () => makerSite({}, { marketingSiteUrl: 'https://www.example.com' });

async function show(address: string, config?: Config) {
  render((await openPage(address, config)).element);
  return within(screen.getByRole('main'));
}

const addressOf = (name: string | RegExp, area = within(document.body)) =>
  area.queryByRole('link', { name })?.getAttribute('href');

test('every page has a title of its own', async () => {
  const pages = await Promise.all(PATHS.map((path) => openPage(path)));
  expect(new Set(pages.map(({ head }) => head.title)).size).toBe(PATHS.length);
});

test.each([
  ['/dashboard', '/home', '/dashboard'],
  ['/support', '/contact-us', '/support'],
  ['/PrivacyPolicy/', '/privacypolicy', '/privacypolicy'],
])('%s is listed as %s, or as %s beside a marketing site', async (path, plain, beside) => {
  expect((await openPage(path)).head.canonicalPath).toBe(plain);
  expect((await openPage(path, withMarketingSite())).head.canonicalPath).toBe(beside);
});

test("a maker's name and accent leave nothing of the demo's in any page or picture", async () => {
  const config = makerSite({}, { brand: { name: 'Lux & <Co>', accent: '#1144aa' } });
  const { files } = await shell.content(config);
  expect([...files.values()].join('\n')).not.toMatch(/porchlight|b4490f|\{\{/i);

  const svg = String(files.get('images/screenshots/scenes.svg'));
  const picture = new DOMParser().parseFromString(svg, 'image/svg+xml');
  expect(picture.querySelector('text[fill="#1144aa"]')?.textContent).toBe('Lux & <Co>');
  await show('/mobile', config);
  expect(document.body.innerHTML).not.toMatch(/porchlight/i);
});

describe('the app page', () => {
  it('has every feature, both stores, a marked testimonial, support and the teasers', async () => {
    const main = await show('/mobile');
    const rows = main.getAllByRole('row').map((row) => row.textContent);
    expect(rows.slice(1)).toEqual(
      [
        /dashboard.*devices, groups and scenes/,
        /Scenes.*time.*device.*device and time.*manually/,
        /Device groups/,
        /up to 5 users.*Owner, Admin or User/,
        /firmware.*network/,
        /Alexa and Google/,
        /Warranty.*activation/,
        /Customer care/,
        /User manuals/,
        /biometrics or facial recognition/,
      ].map((feature) => expect.stringMatching(feature)),
    );
    expect(addressOf(/App Store/)).toBe('https://apps.apple.com/');
    expect(addressOf(/Google Play/)).toBe('https://play.google.com/store/apps');
    expect(main.queryByText('Sample testimonial')).not.toBeNull();
    expect(addressOf('Customer support', main)).toBe('/support');
    expect(addressOf('Visit the gallery')).toBe('/gallery');
    expect(addressOf('How do I link Alexa?')).toBe('/faq#how-do-i-link-alexa');
  });

  it('leaves out what a maker does not have', async () => {
    const links = { appStore: null, facebook: null, support: 'https://help.example.com/' };
    const main = await show('/mobile', makerSite({ 'pages/testimonial.md': '' }, { links }));
    expect(addressOf(/App Store/)).toBeUndefined();
    expect(addressOf('Facebook')).toBeUndefined();
    expect(addressOf('LinkedIn')).toBe('https://www.linkedin.com/');
    expect(addressOf('Customer support', main)).toBe('https://help.example.com/');
    expect(main.queryByText(/testimonial|customers say/)).toBeNull();
  });

  it("shows a maker's own screenshots and photos", async () => {
    const config = makerSite({
      'pages/mobile.md': '# App\n\n![One](screenshot:energy) ![Two](<photos/my hall.jpg>)',
      'pages/photos/my hall.jpg': 'pixels',
      'screenshots/Energy.png': 'pixels',
    });
    const main = await show('/mobile', config);
    expect(main.getAllByRole('img').map((image) => image.getAttribute('src'))).toEqual([
      '/release/images/screenshots/Energy.png',
      '/release/images/pages/photos/my hall.jpg',
    ]);
  });
});

test('the built-in terms are dated, and marked as a sample', async () => {
  const main = await show('/termsandconditions');
  expect(main.queryByText('Effective 1 June 2022')).not.toBeNull();
  expect(main.queryByText('Sample text')).not.toBeNull();
});

test("a maker's legal page has no sample mark, and its HTML stays text", async () => {
  const own = { 'pages/privacypolicy.md': '# Privacy\n\n<img src=x onerror=alert(1)>' };
  const main = await show('/privacypolicy', makerSite(own));
  expect(screen.getByRole('main').textContent).toBe('Privacy<img src=x onerror=alert(1)>');
  expect(main.queryByRole('img')).toBeNull();
});

test('the delete-account page has the steps, the warning and a way without the app', async () => {
  const main = await show('/delete-account', withMarketingSite());
  expect(main.getAllByRole('listitem').map((step) => step.textContent)).toEqual([
    'Log in to the Porchlight app.',
    'Open My Profile in the drawer menu.',
    'Tap the Delete User Account icon at the top right.',
    'Read the information.',
    'Agree to the terms and conditions.',
    'Tap Proceed.',
  ]);
  expect(main.queryByText(/All devices and data.*cannot be recovered/)).not.toBeNull();
  expect(addressOf('Use the contact form')).toBe('/support');
});

test('the FAQ unfolds the question that the address names', async () => {
  await show('/faq#how-do-i-unlink');
  const unfolded = [...document.querySelectorAll('details[open] summary')];
  expect(unfolded.map((summary) => summary.textContent)).toEqual(['How do I unlink?']);
});

test.each([
  ['/product', makerSite],
  ['/catalogue', withMarketingSite],
])("the menu's six fragments are on %s", async (path, config) => {
  await show('/gallery', config());
  const links = document.querySelectorAll('header details:has(> ul) a[href*="#"]');
  expect([...links].map((link) => link.getAttribute('href'))).toEqual(
    ['retrofits', 'touch', 'switches', 'sensors', 'remotes', 'curtains'].map(
      (fragment) => `${path}#${fragment}`,
    ),
  );
});
