import { listen } from '@porchlight/local/testing';
import { DEMO_PROJECT } from '@porchlight/shared/config';
import { PHONE, siteWithVisitors } from './visitor';

const world = siteWithVisitors();

test("another site's page reads no account and starts no link, but can make an app's call", async () => {
  const { origins, simulatorUrl } = world.site.environment;
  const other = await listen((_, response) =>
    response
      .writeHead(200, { 'Content-Type': 'text/html' })
      .end(`<form method="post" action="${simulatorUrl}/start/alexa"><button>Go</button></form>`),
  );
  const { page, button } = await world.arrive();
  await page.goto(other.origin);
  const statusOf = (path: string, body: object) =>
    page.evaluate(
      ([url, body]) => {
        const headers = { authorization: 'Bearer owner', 'content-type': 'application/json' };
        return fetch(url, { method: 'POST', headers, body }).then(
          ({ status }) => status,
          () => 'blocked',
        );
      },
      [origins.shell + path, JSON.stringify(body)],
    );

  const accounts = `/identitytoolkit.googleapis.com/v1/projects/${DEMO_PROJECT}/accounts:query`;
  expect(await statusOf(accounts, {})).toBe('blocked');
  expect(await statusOf('/api/listAssistantLinks', { data: null })).toBe(401);
  await button('Go').click();
  await page.getByText('only to its own pages').waitFor();
  other.close();
});

test("a contact message is in the simulator's inbox, and fits a phone", async () => {
  const { origins, simulatorUrl } = world.site.environment;
  const messages = [
    { subject: '', message: `See https://example.com/${'long'.repeat(30)}` },
    { subject: 'The hall switch hums', message: 'It began on Monday.\n\nIs that <normal>?' },
  ];
  for (const message of messages) {
    await fetch(`${origins.shell}/api/sendContactMessage`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ data: { name: 'Sample', email: 'sample@example.com', ...message } }),
    });
  }
  const { page } = await world.arrive(PHONE);
  await page.goto(`${simulatorUrl}/inbox`);

  expect(await page.locator('[data-contact-message] .text').allInnerTexts()).toEqual(
    messages.map(({ message }) => message).toReversed(),
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
