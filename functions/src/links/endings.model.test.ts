// Plays random lives of a customer's links against a small model of what each token may cover.
import { DEMO_SIGN_IN } from '@porchlight/local';
import {
  accountsFor,
  findFirestoreEmulator,
  REDIRECTS,
  startFirestoreEmulator,
  startOnFirestore,
} from '@porchlight/local/testing';
import { siteForAllTests } from '@porchlight/local/testing/site';
import { ImportRun, revokeChosen } from '@porchlight/tools/records';
import fc from 'fast-check';
import { EMULATED_DEADLINES } from '../http/host';
import { digest } from '../tokens';
import { followLocation } from './role-changes';

const SEED = Number(process.env.ENDINGS_SEED ?? 21);
const [LIVES, STEPS] = [16, 70];
const ASSISTANTS = ['alexa', 'google'];
const usersOn = (store: string) => Array.from({ length: LIVES }, (_, n) => `${store}${n}`);

const site = siteForAllTests({
  config: {
    assistants: Object.fromEntries(
      ASSISTANTS.map((name) => [name, { appRedirectUris: [REDIRECTS[name]] }]),
    ),
  },
  accounts: { users: accountsFor([...usersOn('lmdb'), ...usersOn('firestore')]).users },
});

class Life {
  /** What happened, for a failure's message and to show that the steps came to something. */
  story: string[] = [];
  private password = DEMO_SIGN_IN.password;
  private session;
  private places: string[];
  private roles = new Map();
  private lateEvents = [];
  /** Sign-ins and codes. `allowed` is what a consent may still give. */
  private attempts = [];
  private links = [];
  private oldServer;
  private dice: number[];

  constructor(
    private world,
    private user: string,
  ) {
    this.places = ['a', 'b', 'c'].map((letter) => `${user}-${letter}`);
    this.oldServer = [...ASSISTANTS, 'alexa'].map((assistant, n) => ({
      row: { assistant, userId: user, token: `${user}-old-${n}`, locations: this.places },
      allowed: new Set(this.places),
    }));
  }

  async play(rolls: number[][]) {
    for (const place of this.places) this.setRole(place, 1);
    await this.signInToApp();
    const steps = Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name));
    for (const dice of rolls) {
      this.dice = [...dice];
      const step = this.pick(steps);
      this.story.push(`${step} ${(await this[step]()) ?? 'skipped'}`);
      // Not always, so that some endings are met by no request before the next step.
      if (this.pick([true, false, false])) await this.check();
    }
    await this.check();
  }

  async signIn() {
    const assistant = this.pick(ASSISTANTS);
    const { password } = this;
    const email = `${this.user}@example.com`;
    const reply = await this.world.client.login({ assistant, email, password });
    expect(reply.status).toBe('ok');
    const earlier = this.links.filter((link) => link.isAlive && link.assistant === assistant);
    this.attempts.push({ assistant, reply, earlier, allowed: new Set(this.held()) });
    return assistant;
  }

  async consent() {
    const attempt = this.pick(this.attempts.filter(({ reply }) => reply).slice(-2));
    const locations = this.some(Object.keys(attempt?.reply.locations ?? {}));
    if (locations.length === 0) return;
    const endEarlierLinks = this.pick([true, false, false]);
    const { assistant, reply } = attempt;
    const { redirect } = await this.world.client.call('assistantConsent', {
      ...{ assistant, userId: reply.code, proof: reply.proof },
      ...{ locations, endEarlierLinks },
    });
    expect(Boolean(redirect)).toBe(locations.every((id) => attempt.allowed.has(id)));
    if (!redirect) return 'refused';
    const code = new URL(redirect).searchParams.get('code');
    Object.assign(attempt, { code, locations, endEarlierLinks });
    return 'given';
  }

  async codeFromApp() {
    const [assistant, locations] = [this.pick(ASSISTANTS), this.some(this.held())];
    if (locations.length === 0) return;
    const request = { redirectUri: REDIRECTS[assistant] };
    const reply = await this.app('createAssistantCode', { assistant, locations, request });
    expect(reply.status).toBe(this.session.isEnded ? 401 : 'ok');
    if (this.session.isEnded) return 'refused';
    const allowed = new Set(locations);
    this.attempts.push({ assistant, code: reply.code, locations, allowed, isFromApp: true });
    return 'given';
  }

  async exchange() {
    const attempt = this.pick(this.attempts.filter(({ code }) => code).slice(-2));
    if (!attempt) return;
    const { assistant, code, locations, allowed } = attempt;
    // An event that is still on its way has not yet stopped a code.
    await this.deliverEvents();
    const { status, body } = await this.world.client.exchange(code, {}, assistant);
    const covers = new Set(locations.filter((id) => allowed.has(id)));
    expect(status).toBe(covers.size > 0 ? 200 : 400);
    const older = this.attempts.slice(0, this.attempts.indexOf(attempt));
    this.attempts = this.attempts.filter((each) => each !== attempt);
    if (status !== 200) return 'refused';

    if (attempt.endEarlierLinks) {
      for (const link of attempt.earlier) link.isAlive = false;
      for (const each of older) if (each.assistant === assistant) each.allowed.clear();
    }
    this.links.push({ assistant, token: body.refresh_token, covers, isAlive: true });
    return 'linked';
  }

  async update() {
    const [link, locations] = [this.pick(this.links), this.some(this.held())];
    if (!link || locations.length === 0) return;
    await this.deliverEvents();
    const reply = await this.app('updateAssistantLink', { linkId: digest(link.token), locations });
    expect(reply.status).toBe(this.session.isEnded ? 401 : link.isAlive ? 'ok' : 'error');
    if (reply.status !== 'ok') return 'refused';
    this.stop(
      link.assistant,
      [...link.covers].filter((id) => !locations.includes(id)),
    );
    link.covers = new Set(locations);
    return 'done';
  }

  async import() {
    await this.deliverEvents();
    const old = this.pick(this.oldServer);
    old.row.locations = this.some(old.row.locations);
    const run = new ImportRun(this.world.source, false);
    const [result] = await run.add([old.row]);
    for await (const change of run.catchUp({ endMissing: false })) void change;
    await run.close();

    const { assistant, token, locations } = old.row;
    if (old.link) {
      if (old.link.isAlive) expect(result).toBe('present');
      else expect(result).not.toBe('new');
      for (const id of old.last) if (!locations.includes(id)) old.link.covers.delete(id);
      old.last = locations;
      return 'again';
    }
    const covers = new Set(locations.filter((id) => old.allowed.has(id)));
    expect(result).toBe(covers.size > 0 ? 'new' : 'ended');
    if (covers.size === 0) return 'refused';
    Object.assign(old, { last: locations, link: { assistant, token, covers, isAlive: true } });
    this.links.push(old.link);
    return 'linked';
  }

  async changeRole() {
    const [place, role] = [this.pick(this.places), this.pick([1, 2, 2, 3, undefined])];
    await this.deliverEvents();
    const had = this.held().includes(place);
    this.lateEvents.push(this.setRole(place, role));
    if (!had || this.held().includes(place)) return 'kept';
    this.endEverything(undefined, [place]);
    return 'lost';
  }

  async endOneLink() {
    const link = this.pick(this.links.filter(({ isAlive }) => isAlive));
    if (!link) return;
    const { client } = this.world;
    const linkId = digest(link.token);
    const by = this.pick(['app', 'assistant', 'device-cloud', 'support']);
    if (by === 'app') await this.app('unlinkAssistant', { linkId });
    if (by === 'assistant') await client.oauth('revoke', link.assistant, { token: link.token });
    if (by === 'device-cloud') await client.oauth('revoke', by, { link_id: linkId });
    if (by === 'support') await this.support({ userId: this.user, linkId });
    link.isAlive = false;
    this.stop(link.assistant);
    return by;
  }

  async unlinkInApp() {
    const assistant = this.pick(ASSISTANTS);
    await this.app('unlinkAssistant', { assistant });
    this.endEverything(assistant);
    return assistant;
  }

  async revoke() {
    const assistant = this.pick([...ASSISTANTS, undefined]);
    await this.support({ userId: this.user, assistant });
    this.endEverything(assistant);
    return assistant ?? 'all';
  }

  async revokeLocation() {
    const location = this.pick(this.held());
    if (!location) return;
    await this.deliverEvents();
    await this.support({ location });
    for (const link of this.links)
      if (link.covers.has(location) && link.covers.size === 1) link.isAlive = false;
    this.endEverything(undefined, [location]);
    return 'done';
  }

  async resetPassword() {
    this.password += '!';
    await site.client.updateUser(this.user, { password: this.password });
    for (const link of this.links) link.isAlive = false;
    this.stop();
    return this.signInToApp();
  }

  async disableForAWhile() {
    await site.client.updateUser(this.user, { disableUser: true });
    const link = this.pick([undefined, ...this.links]);
    if (link) expect((await this.refresh(link)).status).not.toBe(200);
    await site.client.updateUser(this.user, { disableUser: false });
    return 'done';
  }

  async signInToApp() {
    const account = { email: `${this.user}@example.com`, password: this.password };
    this.session = await site.client.auth('signInWithPassword', account);
    return 'done';
  }

  /** No token covers more than the model says, none covers less, and no stopped code works. */
  private async check() {
    for (const { code, assistant, locations, allowed } of this.attempts) {
      if (!code || this.lateEvents.length > 0 || locations.some((id) => allowed.has(id))) continue;
      expect((await this.world.client.exchange(code, {}, assistant)).status).toBe(400);
    }
    for (const link of this.links) {
      const { status, body } = await this.refresh(link);
      expect(status).toBe(link.isAlive ? 200 : 400);
      if (!link.isAlive) continue;
      const { locations } = await this.world.client.introspect(body);
      expect(new Set(locations)).toEqual(link.covers);
    }
  }

  private stop(assistant?: string, places = this.places) {
    for (const attempt of this.attempts) {
      if ((assistant ?? attempt.assistant) !== attempt.assistant) continue;
      for (const place of places) attempt.allowed.delete(place);
    }
  }

  private endEverything(assistant?: string, places?: string[]) {
    this.stop(assistant, places);
    for (const { row, allowed } of this.oldServer) {
      if ((assistant ?? row.assistant) !== row.assistant) continue;
      for (const place of places ?? this.places) allowed.delete(place);
    }
    for (const link of this.links) {
      if ((assistant ?? link.assistant) !== link.assistant) continue;
      if (!places) link.isAlive = false;
      for (const place of places ?? []) link.covers.delete(place);
    }
  }

  private async support(choice: object) {
    await revokeChosen(this.world.source, choice);
    this.session.isEnded = true;
    for (const attempt of this.attempts) if (attempt.isFromApp) attempt.allowed.clear();
  }

  private setRole(id: string, role?: number) {
    const { locations } = site.backend;
    const before = locations.allLocations().get(id);
    const after = { name: id, userDetails: role ? { [this.user]: { role } } : {} };
    locations.apply({ users: [], locations: { [id]: after } });
    this.roles.set(id, role);
    return { id, before, after, at: Date.now() };
  }

  /** As a trigger gets them: late, and twice. */
  private async deliverEvents() {
    for (const event of [...this.lateEvents, ...this.lateEvents.splice(0)]) {
      await followLocation(this.world.backend, [1, 2], event);
    }
  }

  private async app(name: string, data: object) {
    const headers = { Authorization: `Bearer ${this.session.idToken}` };
    const { status, body } = await this.world.client.postJson(`/api/${name}`, { data }, headers);
    return body.result ?? { status };
  }

  private refresh = ({ token, assistant }) =>
    this.world.client.refresh({ refresh_token: token }, assistant);
  private held = () => this.places.filter((place) => [1, 2].includes(this.roles.get(place)));
  private pick = (choices) => choices[this.dice.pop() % choices.length];

  /** At least one, if there is one. */
  private some(choices: string[]) {
    const bits = 1 + (this.dice.pop() % (2 ** choices.length - 1));
    return choices.filter((_, index) => bits & (1 << index));
  }
}

const WEIGHTS = {
  ...{ signIn: 6, consent: 8, codeFromApp: 4, exchange: 9, update: 3, import: 3, signInToApp: 2 },
  ...{ changeRole: 4, endOneLink: 2, unlinkInApp: 1, revoke: 1, revokeLocation: 1 },
  ...{ resetPassword: 1, disableForAWhile: 1 },
};

async function playOn(store: string, { backend, client }) {
  const findUsers = async (ids) => new Map(ids.map((id) => [id, { lastSignedInAt: 0 }]));
  const world = { backend, client, source: { ...backend, findUsers } };
  const dice = fc.array(fc.noBias(fc.nat(9999)), { minLength: 8, maxLength: 8 });
  const rolls = fc.array(dice, { minLength: STEPS, maxLength: STEPS });
  const samples = fc.sample(rolls, { seed: SEED, numRuns: LIVES });
  const lives = usersOn(store).map((user) => new Life(world, user));
  const failures = await Promise.all(
    lives.map((life, n) =>
      life.play(samples[n]).then(
        () => [],
        (error) => `${life.story.join(', ')}: ${error.stack}`,
      ),
    ),
  );
  expect(failures.flat()[0]).toBeUndefined();

  const happened = new Set(lives.flatMap(({ story }) => story));
  const refusals = ['consent', 'codeFromApp', 'exchange', 'update', 'import'];
  expect([...happened]).toEqual(
    expect.arrayContaining([
      ...refusals.map((step) => `${step} refused`),
      ...['app', 'assistant', 'device-cloud', 'support'].map((by) => `endOneLink ${by}`),
      ...['exchange linked', 'import linked', 'import again', 'update done', 'changeRole lost'],
    ]),
  );
}

test('on LMDB, a token covers just what was consented to since the last ending', async () => {
  await playOn('lmdb', site);
}, 300_000);

const jar = findFirestoreEmulator();

(jar ? test : test.skip)(
  "on Firestore too (needs Google's emulator)",
  async () => {
    const emulator = await startFirestoreEmulator(jar);
    process.env.FIRESTORE_EMULATOR_HOST = emulator.host;
    const onFirestore = await startOnFirestore(site, EMULATED_DEADLINES);
    try {
      await playOn('firestore', onFirestore);
    } finally {
      await onFirestore.close();
      await emulator.stop();
    }
  },
  600_000,
);
