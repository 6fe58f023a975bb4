// A worker runs one task at a time, so the listener can be a module variable.
let listener: (done: number) => void = () => {};
let lastPercent = -1;

export function listenToProgress(onProgress: (done: number) => void): void {
  listener = onProgress;
  lastPercent = -1;
}

/** For tasks: tells the page the share done, from 0 to 1. Cheap enough to call in a loop. */
export function reportProgress(done: number): void {
  const percent = Math.floor(done * 100);
  if (percent !== lastPercent) listener(done);
  lastPercent = percent;
}
