// Whether an answer of today still holds all that a release's answer did. It may hold more.

const kindOf = (value) => `<${Array.isArray(value) ? 'list' : typeof value}>`;
const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
const mapValues = (object, change) => Object.fromEntries(Object.entries(object).map(([k, v]) => [k, change(v, k)]));

/** Lists that are sets, so that their order means nothing. */
const UNORDERED = ['.foreignFields'];
/** It says what the rules have read, which a release may lessen. tests/black_box/properties holds that it is right. */
const READS = '.restsOn';

/** What has been lost or changed, by path. A recorded `<string>`, `<number>` or `<list>` stands for any. */
export function losses(then, now, path = '') {
  if (then === kindOf(now)) return [];
  if (isObject(then) && isObject(now))
    return Object.entries(then).flatMap(([key, value]) => losses(value, now[key], `${path}.${key}`));
  if (Array.isArray(then) && Array.isArray(now)) {
    if (path.endsWith(READS)) return [];
    if (UNORDERED.some((name) => path.endsWith(name))) [then, now] = [then.toSorted(), now.toSorted()];
    let next = 0;
    return then.flatMap((item, index) => {
      const at = now.findIndex((other, place) => place >= next && losses(item, other).length === 0);
      if (at < 0) return losses(item, now[next], `${path}[${index}]`);
      next = at + 1;
      return [];
    });
  }
  return then === now ? [] : [`${path}: was ${JSON.stringify(then)}, is ${JSON.stringify(now)}`.slice(0, 300)];
}

/** What two answers to one question have in common. The rest, such as times and new ids, is no promise. */
export function common(one, other) {
  if (isObject(one)) {
    const shared = Object.fromEntries(Object.entries(one).filter(([key]) => key in other));
    return mapValues(shared, (value, key) => common(value, other[key]));
  }
  if (Array.isArray(one) && one.length === other.length) return one.map((item, index) => common(item, other[index]));
  return one === other ? one : kindOf(one);
}

/** Leaves only the kind of the values that `isFree` picks. */
export function blur(value, isFree, key = '') {
  if (isObject(value)) return mapValues(value, (inner, name) => blur(inner, isFree, name));
  if (Array.isArray(value)) return isFree(key, value) ? kindOf(value) : value.map((item) => blur(item, isFree, key));
  return isFree(key, value) ? kindOf(value) : value;
}

/** Sentences are for people, and may be reworded. */
export const isProse = (key) => ['text', 'label', 'message', 'summary', 'about', 'obstacleText'].includes(key);
