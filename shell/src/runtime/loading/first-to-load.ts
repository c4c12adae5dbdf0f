/**
 * Tries the candidates in order. The next starts when one fails or is slow; a slow one keeps
 * running, since on a poor connection it is still the nearest to done.
 */
export function firstToLoad<Candidate, Result>(
  candidates: Candidate[],
  load: (candidate: Candidate) => Promise<Result>,
  patienceMs: number,
): Promise<Result> {
  const [first, ...rest] = candidates;
  if (first === undefined) return Promise.reject(new Error('There is nothing to load'));
  const attempt = load(first);
  if (rest.length === 0) return attempt;

  const fallback = new Promise<void>((start) => {
    const timer = setTimeout(start, patienceMs);
    attempt.catch(start).finally(() => clearTimeout(timer));
  }).then(() => firstToLoad(rest, load, patienceMs));
  // If all fail, the first candidate's error is the one that explains it.
  return Promise.any([attempt, fallback]).catch(() => attempt);
}
