/* The noises that only the TV makes, so that no phone downloads them.
   Adds playnineSound.ambience("birds", "crickets" or ""). */
(function (sound) {
  "use strict";

  var envelope = sound.envelope, band = sound.band, tone = sound.tone, noise = sound.noise, voices = sound.voices;
  var wildlife = "";
  var wildlifeTimer = null;

  function chirps(start, count, gap, pitch, slide) {
    for (var at = start; at < start + count * gap; at += gap) {
      tone("sine", at, 0.7 * gap, pitch, slide, envelope(at, 0.7 * gap, 0.025, 0.01));
    }
  }

  sound.noises.gasp = function (start) { voices(start, 1, 380, 1.3); };

  sound.noises.drumroll = function (start) {
    for (var i = 0; i < 18; i++) {
      var at = start + i / 20;
      noise(at, 0.09, band(260, 0.8, envelope(at, 0.09, 0.25 + i / 30, 0.004)));
    }
  };

  sound.noises.birds = function (start) {
    var pitch = 2200 + 1200 * Math.random();
    chirps(start, 2 + Math.floor(3 * Math.random()), 0.14, pitch, pitch * (0.7 + 0.7 * Math.random()));
    noise(start, 5, band(450, 0.6, envelope(start, 5, 0.03, 2)));
  };

  sound.noises.crickets = function (start) {
    [0, 0.55, 1.1].forEach(function (delay) { chirps(start + delay, 4, 0.05, 4300); });
  };

  function ambience(name) {
    if (name === wildlife) return;
    wildlife = name;
    clearTimeout(wildlifeTimer);
    (function later() {
      if (!wildlife) return;
      wildlifeTimer = setTimeout(function () {
        if (!document.hidden) sound.play(wildlife);
        later();
      }, 7000 + 9000 * Math.random());
    })();
  }

  sound.ambience = ambience;
})(window.playnineSound);
