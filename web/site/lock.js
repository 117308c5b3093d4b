// Lets one tab at a time write to storage. The program cannot wait for a lock in the middle of a save,
// so the tab in use holds it all along, and gives it up when it is hidden or another tab rings for it.

const LOCK = "ficheall storage";
/** A tab that wants the lock steals this one, which is how the holder hears of it. */
const BELL = "ficheall bell";
/** Each tab has its own copy of localStorage, and a write takes a moment to reach the others. */
const SPREAD_MS = 400;
/** A holder that has not answered by then is frozen, and loses the lock. */
const PATIENCE_MS = 2000;

/** Safari before 15.2 has no locks, nor has any page that is not on HTTPS. @type {LockManager | undefined} */
let locks = navigator.locks;
let isHeld = false;
let isLeaving = false;
let wroteAt = -Infinity;
let saveWaitingChanges = () => {};
/** From asking for the lock to giving it up. @type {{granted: Promise<void>, end: () => void} | undefined} */
let turn;

/** @param {() => void} save saves, before it returns, what could not be saved without the lock @returns {void} */
export function whenWritable(save) {
  saveWaitingChanges = save;
}

/** Whether this tab may write now. If it may not, it asks for its turn. @returns {boolean} */
export function claimWrite() {
  if (locks && !isHeld && !isLeaving) {
    void takeLock();
    return false;
  }
  wroteAt = performance.now();
  return true;
}

/** Resolves once this tab has had the lock, or has to do without. @returns {Promise<void>} */
export async function takeLock() {
  if (!locks || document.hidden) return;
  turn ??= beginTurn(locks);
  await turn.granted;
}

/** @returns {[promise: Promise<void>, resolve: () => void]} */
function signal() {
  let fire = () => {};
  /** @type {Promise<void>} */
  const fired = new Promise((resolve) => (fire = resolve));
  return [fired, fire];
}

/** @param {LockManager} manager @returns {NonNullable<typeof turn>} */
function beginTurn(manager) {
  const [granted, grant] = signal();
  const [ended, end] = signal();
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  const hold = async () => {
    clearTimeout(timer);
    isHeld = true;
    grant();
    queueMicrotask(saveWaitingChanges);
    await ended;
    [isHeld, turn] = [false, undefined];
    // A hidden tab's timers may never fire.
    if (!document.hidden) await new Promise((resolve) => setTimeout(resolve, wroteAt + SPREAD_MS - performance.now()));
  };
  manager.request(BELL, { steal: true }, () => ended).catch(end);
  manager
    .request(LOCK, { signal: patience.signal }, hold)
    .catch((error) => (patience.signal.aborted ? manager.request(LOCK, { steal: true }, hold) : Promise.reject(error)))
    .catch((error) => {
      // "AbortError" means that it was stolen. Any other browser that refuses has no locks to offer.
      if (error.name !== "AbortError") locks = undefined;
      grant();
      end();
    });
  return { granted, end };
}

/** A page that is hidden may never run again, so it saves now, with the lock or without. @returns {void} */
function leave() {
  turn?.end();
  isLeaving = true;
  try {
    saveWaitingChanges();
  } finally {
    isLeaving = false;
  }
}

addEventListener("pagehide", leave);
document.addEventListener("visibilitychange", () => (document.hidden ? leave() : takeLock()));
for (const type of ["pageshow", "focus", "pointerover", "pointerdown", "keydown", "click"]) {
  addEventListener(type, takeLock, { capture: true });
}
void takeLock();
