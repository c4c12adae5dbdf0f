// Not in Cypress, which cannot drive the system's WebKit.
// Every iPhone links in WebKit. Each browser is skipped where its driver is missing.
import { spawn } from 'node:child_process';
import { Builder, By, until } from 'selenium-webdriver';
import { findProgram } from '../../checks/browsers';
import { freePorts } from '../free-ports';
import { startSite, type TestSite } from '../site';
import { EMAIL, eventually, linkAddress, PANEL, PASSWORD } from './visitor';

const firefox = findProgram('firefox', 'firefox-esr');
const BROWSERS = {
  WebKit: {
    command: ['xvfb-run', '-a', 'WebKitWebDriver'],
    isHere: findProgram('WebKitWebDriver') && findProgram('xvfb-run'),
    capabilities: { browserName: 'MiniBrowser' },
  },
  Firefox: {
    command: ['geckodriver'],
    isHere: findProgram('geckodriver') && firefox,
    capabilities: {
      browserName: 'firefox',
      'moz:firefoxOptions': { binary: firefox, args: ['-headless'] },
    },
  },
};

let site: TestSite;
afterAll(() => site?.stop());

async function journey(browser) {
  // A search that a navigation interrupts is repeated.
  const text = (selector: string) => browser.findElement(By.css(selector)).getText();
  const find = (selector: string) => browser.wait(until.elementLocated(By.css(selector)), 30_000);
  const click = async (selector: string) => {
    const element = await find(selector);
    await browser.executeScript('arguments[0].scrollIntoView({ block: "center" })', element);
    await element.click();
  };

  for (const [assistant, name] of [
    ['alexa', 'Alexa'],
    ['google', 'Google'],
  ]) {
    await browser.get(await linkAddress(site, assistant));
    await find('[data-ready] [name=email]').sendKeys(EMAIL);
    await find('[name=password]').sendKeys(PASSWORD);
    await click('[type=submit]:enabled');
    await click('[value=cabin]');
    await browser.navigate().refresh();
    await find('[data-ready] [value=cabin]:checked');
    await click('[type=submit]');
    await eventually(() => text('h1'), `${name} is linked`, 200);
    expect(await text('[data-location]')).toBe('cabin');
    await browser.navigate().back();
    await eventually(() => text('[role=alert]'), expect.stringContaining('This request was used'));
  }

  await browser.get(`${site.environment.origins.shell}/catalogue`);
  await click('[data-ready] [value=ICT6M-4SW1FN1ST]');
  await click(`a[href="${PANEL}"]`);
  await click('[value=orange]');
  await find('[aria-label$="in orange"]');
  await browser.navigate().back();
  const box = await find('[value=ICT6M-4SW1FN1ST]:checked');
  const isInView =
    'const { top } = arguments[0].getBoundingClientRect(); return top > 0 && top < innerHeight';
  await eventually(() => browser.executeScript(isInView, box), true);
}

for (const [name, { command, isHere, capabilities }] of Object.entries(BROWSERS)) {
  (isHere ? test : test.skip)(
    `${name} links both assistants, opens a product and goes back`,
    async () => {
      site ??= await startSite();
      const port = await freePorts(1);
      const [program, ...args] = command;
      // A group of its own, so that the display and the browser end with it.
      const driver = spawn(program, [...args, `--port=${port}`], {
        detached: true,
        stdio: 'ignore',
      });
      const server = `http://127.0.0.1:${port}`;
      try {
        await eventually(async () => (await fetch(`${server}/status`)).ok, true);
        const browser = await new Builder()
          .usingServer(server)
          .withCapabilities(capabilities)
          .build();
        await journey(browser).finally(() => browser.quit());
      } finally {
        process.kill(-driver.pid);
      }
    },
    400_000,
  );
}
