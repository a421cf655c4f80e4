// Runs jobs one at a time, where each must see what the one before it has done.

/** Runs a job once all that were given before it have ended, whether or not they failed. */
export type Queue = <Result>(job: () => Result | Promise<Result>) => Promise<Result>;

export function newQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return (job) => {
    const result = last.then(job);
    last = result.catch(() => {});
    return result;
  };
}
