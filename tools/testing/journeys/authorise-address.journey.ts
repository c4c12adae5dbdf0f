import { eventually, linkAddress, PASSWORD, PHONE, siteWithVisitors } from './visitor';

const NAMES = ['7 Elm Street', '100% Solar', 'Flat 2/B', 'a%20b', '#1 & 2?', 'घर'];
const own = (name: string) => ({ name, userDetails: { kim: { role: 1 } } });
const shared = {
  name: '<b>x</b>',
  userDetails: { kim: { role: 2 }, landlord: { role: 1, fName: 'Demo', lName: 'Landlord' } },
};
const locations = {
  ...Object.fromEntries(NAMES.map((name, index) => [`id${index}`, own(name)])),
  shared,
};
const world = siteWithVisitors({
  accounts: {
    users: ['kim', 'landlord'].map((uid) => ({
      uid,
      email: `${uid}@example.com`,
      password: PASSWORD,
    })),
    locations,
  },
});

function refuseStorage() {
  for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    });
  }
}

test.each([
  ['alexa', 'works'],
  ['google', 'throws'],
])("%s's address has ids only, and the names stay while storage %s", async (assistant, storage) => {
  const visitor = await world.arrive(PHONE);
  const { page } = visitor;
  if (storage === 'throws') await visitor.context.addInitScript(refuseStorage);
  const expectNames = () =>
    eventually(
      async () => (await page.locator('fieldset label bdi').allTextContents()).sort(),
      [...NAMES, "Demo Landlord's <b>x</b>"].sort(),
    );
  await visitor.visit(await linkAddress(world.site, assistant));
  await visitor.signIn('kim@example.com');
  await expectNames();

  const lastSegment = decodeURIComponent(page.url().split('/').at(-1));
  expect(JSON.parse(lastSegment)).toEqual(
    Object.fromEntries(Object.keys(locations).map((id) => [id, {}])),
  );
  expect(page.url() + (await page.title())).not.toMatch(/Elm|Landlord|kim(@|%40)/);

  await visitor.reload();
  await expectNames();
  await visitor.back();
  await visitor.button('LOGIN').waitFor();
  await page.goForward({ waitUntil: 'commit' });
  await expectNames();
  await visitor.visit('/privacypolicy');
  await visitor.back();
  await expectNames();

  const elsewhere = await visitor.again();
  await elsewhere.visit(page.url());
  await elsewhere.page
    .getByRole('alert')
    .getByText('only in the tab where you signed in')
    .waitFor();
  expect(await elsewhere.page.locator('form').count()).toBe(0);

  await page.check('[value=shared]');
  await visitor.button('Authorize').click();
  await page.locator('[data-location=shared]').waitFor();
  expect([...visitor.crashes, ...elsewhere.crashes]).toEqual([]);
});
