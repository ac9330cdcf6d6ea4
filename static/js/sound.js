/* The TV's sounds, made with Web Audio, and its mute. Offers playnineSound.play(name, delay in seconds). */
(function () {
  "use strict";

  var Context = window.AudioContext || window.webkitAudioContext;
  var button = document.getElementById("mute");
  var audio = null;
  var muted = false;

  /* A tune is a list of notes: [start, length, pitch in hertz, pitch it slides to]. */
  var TUNES = {
    join: [[0, 0.1, 523], [0.09, 0.22, 784]],
    deal: [[0, 0.05, 330], [0.07, 0.05, 370], [0.14, 0.05, 415], [0.21, 0.05, 466], [0.28, 0.14, 523]],
    flip: [[0, 0.07, 420, 760]],
    draw: [[0, 0.12, 260, 520]],
    place: [[0, 0.09, 300, 130]],
    turn: [[0, 0.16, 660]],
    tick: [[0, 0.06, 880]],
    pair: [[0, 0.12, 659], [0.09, 0.12, 831], [0.18, 0.12, 988], [0.27, 0.4, 1319]],
    bonus: [[0, 0.08, 988], [0.08, 0.45, 1319], [0.08, 0.45, 1661]],
    out: [[0, 0.3, 1400, 500], [0.34, 0.06, 240], [0.42, 0.06, 280], [0.55, 0.6, 523], [0.55, 0.6, 784]],
    win: [[0, 0.14, 392], [0.15, 0.14, 523], [0.3, 0.14, 659], [0.45, 0.3, 784], [0.75, 0.14, 659],
      [0.9, 0.9, 784], [0.9, 0.9, 1047], [0.9, 0.9, 523]]
  };

  function note(start, length, pitch, slide) {
    var tone = audio.createOscillator();
    var volume = audio.createGain();
    tone.type = "triangle";
    tone.frequency.setValueAtTime(pitch, start);
    if (slide) tone.frequency.exponentialRampToValueAtTime(slide, start + length);
    volume.gain.setValueAtTime(0.001, start);
    volume.gain.exponentialRampToValueAtTime(0.22, start + 0.012);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume);
    volume.connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }

  function play(name, delay) {
    /* Notes queued on a suspended context would all sound at once when it wakes. */
    if (muted || !audio || audio.state === "suspended") return;
    var start = audio.currentTime + (delay || 0);
    TUNES[name].forEach(function (n) { note(start + n[0], n[1], n[2], n[3]); });
  }

  function isAsleep() {
    return audio.state === "suspended" && !muted;
  }

  function show() {
    button.setAttribute("aria-pressed", String(muted || isAsleep()));
    document.documentElement.classList[isAsleep() ? "add" : "remove"]("sound-asleep");
  }

  function wake() {
    if (audio.state === "suspended") audio.resume();
  }

  function toggle() {
    /* The press that wakes the sound must not also turn it off. */
    muted = button.getAttribute("aria-pressed") === "false";
    try { localStorage.setItem("playnine-muted", muted ? "yes" : ""); } catch (blocked) { /* lasts until a reload */ }
    wake();
    show();
    play("turn");
  }

  window.playnineSound = { play: play };
  if (!Context || !button) return;
  try { audio = new Context(); } catch (noSpeakers) { return; }
  try { muted = Boolean(localStorage.getItem("playnine-muted")); } catch (blocked) { /* starts with sound */ }

  /* A browser keeps a page silent until somebody presses something. */
  ["click", "keydown"].forEach(function (type) {
    document.addEventListener(type, function (event) { if (event.target !== button) wake(); });
  });
  audio.onstatechange = show;
  button.addEventListener("click", toggle);
  button.removeAttribute("hidden");
  show();
})();
