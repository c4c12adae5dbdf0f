// Reads the app's location documents by `linking.locations`, the same way from any store.
import type { Config } from '@porchlight/shared/config';
import type { Member } from '@porchlight/shared/contract';
import type { ReadLocation } from './locations';

export type LocationShape = Config['linking']['locations'];

type Scalar = string | number | boolean;

export interface Misfit {
  /** `role` is a value that the mapping lacks. The others are fields of another shape. */
  kind: 'name' | 'members' | 'member' | 'role';
  path: string;
  problem: string;
}

interface Reading {
  location: ReadLocation;
  misfits: Misfit[];
}

function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isScalar(value: unknown): value is Scalar {
  return ['string', 'number', 'boolean'].includes(typeof value);
}

function valueAt(document: unknown, path: string | null): unknown {
  const step = (value: unknown, key: string): unknown =>
    isMap(value) && Object.hasOwn(value, key) ? value[key] : undefined;
  return (path?.split('.') ?? []).reduce(step, document);
}

function kindOf(value: unknown): string {
  if (value === undefined || value === null) return 'missing';
  if (Array.isArray(value)) return 'a list';
  return isMap(value) ? 'a map' : `a ${typeof value}`;
}

/** Each stored value that is a role. A key in JSON is text, so "1" and "true" stand for both types. */
export function roleValues({ roles }: LocationShape): Map<Scalar, number> {
  if (!roles) return new Map([1, 2, 3].map((role) => [role, role]));
  const values = new Map<Scalar, number>();
  for (const [key, role] of Object.entries(roles)) {
    values.set(key, role);
    if (/^(0|-?[1-9]\d*|true|false)$/.test(key)) values.set(JSON.parse(key) as Scalar, role);
  }
  return values;
}

/** A member who does not fit has no role, and so is left out. */
function readLocation(
  shape: LocationShape,
  roles: Map<Scalar, number>,
  id: string,
  document: unknown,
): Reading {
  const misfits: Misfit[] = [];
  const note = (kind: Misfit['kind'], path: string, wanted: string, found: string): void => {
    misfits.push({ kind, path, problem: `must be ${wanted}, and is ${found}` });
  };

  const name = valueAt(document, shape.name);
  if (!isScalar(name)) note('name', shape.name, 'text', kindOf(name));
  const members = valueAt(document, shape.members);
  if (!isMap(members))
    note('members', shape.members, 'a map from user id to member', kindOf(members));

  const unread: string[] = [];
  const unmapped: string[] = [];
  const entries = Object.entries(isMap(members) ? members : {}).flatMap(([userId, member]) => {
    const value = valueAt(member, shape.role);
    const role = isScalar(value) ? roles.get(value) : undefined;
    if (role) {
      const [fName, lName] = [shape.firstName, shape.lastName].map((path) => valueAt(member, path));
      const names = {
        ...(typeof fName === 'string' && { fName }),
        ...(typeof lName === 'string' && { lName }),
      };
      return [[userId, { role, ...names }] satisfies [string, Member]];
    }
    // Some apps remove a member by writing null.
    if (member !== null) (isScalar(value) ? unmapped : unread).push(userId);
    const path = [shape.members, userId, shape.role ?? []].flat().join('.');
    const wanted = `one of ${[...roles.keys()].map((each) => JSON.stringify(each)).join(', ')}`;
    if (isScalar(value)) note('role', path, wanted, JSON.stringify(value));
    else note('member', path, wanted, kindOf(value));
    return [];
  });
  const location: ReadLocation = {
    name: isScalar(name) ? String(name) : id,
    userDetails: Object.fromEntries(entries),
    ...(!isMap(members) && { unread: 'all' }),
    ...(unread.length > 0 && { unread }),
    ...(unmapped.length > 0 && { unmapped }),
  };
  return { location, misfits };
}

export function locationReader(shape: LocationShape): (id: string, document: unknown) => Reading {
  const roles = roleValues(shape);
  return (id, document) => readLocation(shape, roles, id, document);
}
