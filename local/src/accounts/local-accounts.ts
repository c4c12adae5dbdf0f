import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { accountOf, type Account, type LocationMap, type Locations } from '@porchlight/functions';
import { Fault, messageOf, type Location } from '@porchlight/shared/contract';
import { parseJsonFile, writeWhole } from '@porchlight/shared/files';
import { existsAsExpected, markExpected, remedyFor } from '../store/expected-file';
import type { AccountEntry, AccountsFile } from './accounts-file';
import { DEMO_ACCOUNTS, SECURE_ACCOUNT } from './demo-accounts';
import { differs, emulatorUser, type EmulatorUser } from './emulator-user';

const FORMAT = 1;
const LOSS = "with the demo's accounts, which ends all others' links";

interface Saved {
  format: number;
  hasHadSecureAccount?: true;
  users: EmulatorUser[];
  locations: Record<string, Location>;
}

function sharedEmails(users: Iterable<EmulatorUser>): string[] {
  const owners = new Map<string, string>();
  const faults: string[] = [];
  for (const { email, localId } of users) {
    if (!email) continue;
    if (owners.has(email)) faults.push(`${email} is both "${owners.get(email)}" and "${localId}"`);
    owners.set(email, localId);
  }
  return faults;
}

/** Stands in for the maker's app: its users and their locations. A new folder has the demo's. */
export class LocalAccounts implements Locations {
  private readonly file: string;
  private users = new Map<string, EmulatorUser>();
  private locations: LocationMap = new Map();

  constructor(dataDir: string) {
    this.file = join(dataDir, 'backend', 'accounts.json');
    const saved = existsAsExpected(this.file, LOSS) ? this.load() : undefined;
    if (!saved) this.merge(DEMO_ACCOUNTS);
    if (!saved?.hasHadSecureAccount && !this.hasAnyOf(SECURE_ACCOUNT)) this.merge(SECURE_ACCOUNT);
  }

  allUsers(): EmulatorUser[] {
    return [...this.users.values()];
  }

  user(userId: string): EmulatorUser | undefined {
    return this.users.get(userId);
  }

  /** As the backend would get it from the emulator, which need not be running. */
  account(userId: string): Account | undefined {
    const user = this.users.get(userId);
    // The emulator lists this provider for whoever has a password.
    const providerUserInfo = user?.passwordHash ? [{ providerId: 'password' }] : [];
    return user && accountOf({ ...user, providerUserInfo });
  }

  allLocations(): LocationMap {
    return this.locations;
  }

  /** Adds or updates users and locations: all of them or, on a fault, none. */
  apply(accounts: AccountsFile): void {
    this.merge(accounts);
    this.save();
  }

  /** Follows a change in the emulator. No `user` means that it was deleted. */
  follow(userId: string, user: EmulatorUser | undefined): void {
    if (!differs(user, this.users.get(userId))) return;
    if (user) this.users.set(userId, user);
    else this.users.delete(userId);
    this.save();
  }

  async ofUser(): Promise<LocationMap> {
    return this.locations;
  }

  async withIds(): Promise<LocationMap> {
    return this.locations;
  }

  private hasAnyOf({ users, locations }: AccountsFile): boolean {
    const isTaken = ({ uid, email }: AccountEntry): boolean =>
      this.users.has(uid) || this.allUsers().some((user) => user.email === email);
    return users.some(isTaken) || Object.keys(locations).some((id) => this.locations.has(id));
  }

  private merge({ users, locations }: AccountsFile): void {
    const merged = new Map(this.users);
    for (const entry of users) merged.set(entry.uid, emulatorUser(entry, merged.get(entry.uid)));
    const faults = sharedEmails(merged.values());
    if (faults.length > 0) throw Fault.listing('An email can belong to only one uid:', faults);

    this.users = merged;
    this.locations = new Map([...this.locations, ...Object.entries(locations)]);
  }

  private load(): Saved {
    let saved: Saved;
    try {
      saved = parseJsonFile(readFileSync(this.file), this.file) as Saved;
    } catch (error) {
      throw new Fault(`${messageOf(error)}\n${remedyFor(this.file, LOSS)}`);
    }
    if (saved?.format !== FORMAT) {
      throw new Fault(`${this.file} has format ${saved?.format}; this version reads ${FORMAT}`);
    }
    if (!Array.isArray(saved.users) || !saved.locations) {
      throw new Fault(`${this.file} is damaged. ${remedyFor(this.file, LOSS)}`);
    }
    markExpected(this.file);
    this.users = new Map(saved.users.map((user) => [user.localId, user]));
    this.locations = new Map(Object.entries(saved.locations));
    return saved;
  }

  /** The rename is atomic, so a kill leaves the old file or the new one. */
  private save(): void {
    const locations = Object.fromEntries(this.locations);
    const saved: Saved = {
      format: FORMAT,
      hasHadSecureAccount: true,
      users: this.allUsers(),
      locations,
    };
    mkdirSync(dirname(this.file), { recursive: true, mode: 0o700 });
    writeWhole(this.file, JSON.stringify(saved), 0o600);
    markExpected(this.file);
  }
}
