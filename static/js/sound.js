/* Sounds, made with Web Audio, and the button that mutes them: #mute, which starts off if it has data-starts-muted.
   Offers playnineSound.play(name, delay in seconds), and what tv-sounds.js needs in order to add noises. */
(function () {
  "use strict";

  var Context = window.AudioContext || window.webkitAudioContext;
  var STORED = "playnine-muted";
  var button = document.getElementById("mute");
  var audio = null;
  var hiss = null;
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
    title: [[0, 0.3, 392], [0.2, 0.3, 523], [0.4, 0.8, 659], [0.4, 0.8, 784]],
    pair: [[0, 0.12, 659], [0.09, 0.12, 831], [0.18, 0.12, 988], [0.27, 0.4, 1319]],
    bonus: [[0, 0.08, 988], [0.08, 0.45, 1319], [0.08, 0.45, 1661]],
    out: [[0, 0.3, 1400, 500], [0.34, 0.06, 240], [0.42, 0.06, 280], [0.55, 0.6, 523], [0.55, 0.6, 784]],
    win: [[0, 0.14, 392], [0.15, 0.14, 523], [0.3, 0.14, 659], [0.45, 0.3, 784], [0.75, 0.14, 659],
      [0.9, 0.9, 784], [0.9, 0.9, 1047], [0.9, 0.9, 523]]
  };

  /* Somewhere to connect a source: it swells to `peak` in `attack` seconds, and dies away. */
  function envelope(start, length, peak, attack) {
    var volume = audio.createGain();
    volume.gain.setValueAtTime(0.001, start);
    volume.gain.exponentialRampToValueAtTime(peak, start + attack);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    volume.connect(audio.destination);
    return volume;
  }

  function band(pitch, narrowness, into) {
    var filter = audio.createBiquadFilter();
    filter.type = "bandpass";
    filter.frequency.value = pitch;
    filter.Q.value = narrowness;
    filter.connect(into);
    return filter;
  }

  function tone(shape, start, length, pitch, slide, into) {
    var source = audio.createOscillator();
    source.type = shape;
    source.frequency.setValueAtTime(pitch, start);
    if (slide) source.frequency.exponentialRampToValueAtTime(slide, start + length);
    source.connect(into);
    source.start(start);
    source.stop(start + length);
  }

  function noise(start, length, into) {
    if (!hiss) {
      hiss = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
      var samples = hiss.getChannelData(0);
      for (var i = 0; i < samples.length; i++) samples[i] = 2 * Math.random() - 1;
    }
    var source = audio.createBufferSource();
    source.buffer = hiss;
    source.loop = true;
    source.connect(into);
    source.start(start, Math.random());
    source.stop(start + length);
  }

  /* Each clap is a snap of noise. They come thickest at first, and thin out. */
  function clap(start, length, claps) {
    for (var i = 0; i < claps; i++) {
      var late = Math.pow(Math.random(), 1.5);
      var at = start + length * late;
      noise(at, 0.08, band(900 + 1600 * Math.random(), 1.2, envelope(at, 0.08, 0.5 - 0.35 * late, 0.003)));
    }
  }

  /* A crowd on one vowel, whose voices all bend by the same ratio. */
  function voices(start, length, vowel, bend) {
    var mouth = band(vowel, 2.5, envelope(start, length, 0.3, length / 4));
    [131, 147, 172, 208, 233, 277].forEach(function (pitch) {
      tone("sawtooth", start, length, pitch, pitch * bend, mouth);
    });
    noise(start, length, mouth);
  }

  var NOISES = {
    applause: function (start) { clap(start, 1.5, 36); },
    cheer: function (start) {
      clap(start, 2.8, 90);
      voices(start, 2, 850, 1.35);
    },
    groan: function (start) { voices(start, 1.7, 560, 0.62); }
  };

  /* iOS says "interrupted" after a call or a locked screen. Engines older than `state` are always running. */
  function isAsleep() {
    return !muted && Boolean(audio) && /suspended|interrupted/.test(audio.state);
  }

  function play(name, delay) {
    /* Notes queued on a sleeping context would all sound at once when it wakes. */
    if (muted || !audio || isAsleep()) return;
    var start = audio.currentTime + (delay || 0);
    if (NOISES[name]) return NOISES[name](start);
    TUNES[name].forEach(function (n) {
      tone("triangle", start + n[0], n[1], n[2], n[3], envelope(start + n[0], n[1], 0.22, 0.012));
    });
  }

  function show() {
    button.setAttribute("aria-pressed", String(muted || isAsleep()));
    document.documentElement.classList[isAsleep() ? "add" : "remove"]("sound-asleep");
  }

  /* A muted page opens no audio at all, so a phone's own music plays on. */
  function wake() {
    if (muted) return;
    if (!audio) {
      try { audio = new Context(); } catch (noSpeakers) { return; }
      audio.onstatechange = show;
    }
    var resuming = isAsleep() && audio.resume();
    if (resuming) resuming.then(null, show);
  }

  function toggle() {
    /* The press that wakes the sound must not also turn it off. */
    muted = button.getAttribute("aria-pressed") === "false";
    try { localStorage.setItem(STORED, muted ? "yes" : ""); } catch (blocked) { /* lasts until a reload */ }
    wake();
    show();
    play("turn");
  }

  window.playnineSound = { play: play, noises: NOISES, envelope: envelope, band: band, tone: tone, noise: noise, voices: voices };
  if (!Context || !button) return;
  muted = button.hasAttribute("data-starts-muted");
  if (muted) STORED += "-phone";
  try {
    if (localStorage.getItem(STORED) !== null) muted = Boolean(localStorage.getItem(STORED));
  } catch (blocked) { /* starts as the button says */ }

  /* A browser keeps a page silent until somebody presses something. */
  ["click", "touchend", "keydown", "visibilitychange"].forEach(function (type) {
    document.addEventListener(type, function (event) { if (!button.contains(event.target)) wake(); });
  });
  button.addEventListener("click", toggle);
  button.removeAttribute("hidden");
  wake();
  show();
})();
