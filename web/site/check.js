// Starts main.js if the browser can run it, and turns every failure into a message.
// scripts/build-web puts this in the page itself. It is ES5, so that any browser gets as far as the message.

(function () {
  /** With nothing downloaded or drawn for this long, the network has stalled. */
  var STALL_MS = 45000;
  /** A module that uses each feature that Rust's web target adds to the first WebAssembly. */
  var PROBE = [
    [0, 97, 115, 109, 1, 0, 0, 0],
    [1, 7, 1, 96, 1, 111, 2, 127, 127], // a function type: takes a reference, returns two values
    [3, 2, 1, 0],
    [5, 3, 1, 0, 0],
    [10, 23, 1, 21, 0],
    [65, 0, 65, 0, 65, 0, 252, 11, 0], // memory.fill
    [67, 0, 0, 0, 0, 252, 0], // i32.trunc_sat_f32_s
    [65, 0, 192, 11] // i32.extend8_s
  ];
  var body = document.body;

  /** @returns {boolean} */
  function isNewEnough() {
    return (
      "noModule" in document.createElement("script") &&
      typeof BigInt64Array === "function" &&
      typeof ResizeObserver === "function" &&
      "replaceChildren" in body &&
      typeof WebAssembly === "object" &&
      WebAssembly.validate(new Uint8Array(PROBE.reduce(function (all, part) { return all.concat(part); })))
    );
  }

  /** @param {string} state a class of the curtain @returns {void} */
  function failToStart(state) {
    if (body.className === "loading") body.className = state;
  }

  /** @param {unknown} error @returns {void} */
  function report(error) {
    if (error instanceof WebAssembly.RuntimeError) body.className = "crashed";
    else if (error) failToStart(error instanceof SyntaxError ? "too-old" : "not-started");
  }

  if (!isNewEnough()) return failToStart("too-old");
  addEventListener("error", function (event) { report(event.error); });
  addEventListener("unhandledrejection", function (event) { report(event.reason); });

  var progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
  var downloaded = 0;
  var watch = setInterval(function () {
    if (body.className !== "loading") return clearInterval(watch);
    if (progress.value === downloaded && !document.hidden) failToStart(downloaded < 1 ? "not-loaded" : "not-started");
    downloaded = progress.value;
  }, STALL_MS);

  var main = document.createElement("script");
  main.type = "module";
  main.src = body.getAttribute("data-main") || "";
  main.onerror = function () { failToStart("not-loaded"); };
  body.appendChild(main);
})();
