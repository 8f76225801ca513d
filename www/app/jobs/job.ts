// A job is long work, written once as a generator that can run in a worker or on the main thread. It yields its
// progress after each slice, and returns its result.

/** Registers one of the engine's objects to be freed when the job ends or is cancelled, and returns that object. */
export type FreeLater = <T extends { free(): void }>(object: T) => T;

/** The jobs that one worker can do, by their names. */
export type Jobs = Record<string, (input: never, own: FreeLater) => Generator>;

export type JobInput<Job extends Jobs[string]> = Parameters<Job>[0];
export type JobProgress<Job extends Jobs[string]> = ReturnType<Job> extends Generator<infer P> ? P : never;
export type JobOutput<Job extends Jobs[string]> = ReturnType<Job> extends Generator<unknown, infer O> ? O : never;

export function* startJob<Job extends Jobs[string]>(
  job: Job,
  input: JobInput<Job>,
): Generator<JobProgress<Job>, JobOutput<Job>> {
  const owned: { free(): void }[] = [];
  const own: FreeLater = (object) => {
    owned.push(object);
    return object;
  };
  try {
    return yield* job(input, own) as Generator<JobProgress<Job>, JobOutput<Job>>;
  } finally {
    for (const object of owned) object.free();
  }
}
