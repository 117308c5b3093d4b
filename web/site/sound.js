// Plays the sounds that the program makes.

/** @type {AudioContext | undefined} */
let context;

/** @param {ArrayBuffer} wav @returns {Promise<void>} */
async function play(wav) {
  context ??= new AudioContext();
  const asked = performance.now();
  const [buffer] = await Promise.all([context.decodeAudioData(wav), context.resume()]);
  // Sounds that a browser held back until the first touch must not all come at once.
  if (performance.now() - asked > 1000) return;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
}

/** @param {Uint8Array<ArrayBuffer>} wav a view of the program's memory @returns {void} */
export function playSound(wav) {
  // A device without sound stays silent.
  play(wav.slice().buffer).catch(() => {});
}

// Safari lets sound start only while a touch or a key is being handled.
for (const type of ["touchend", "pointerup", "keydown"]) {
  addEventListener(type, () => context?.resume().catch(() => {}), { capture: true });
}
