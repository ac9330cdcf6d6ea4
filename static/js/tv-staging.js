/* Set pieces: each is copied from #staging into #effects, outside the board, where no later move can cut it short. */
(function () {
  "use strict";

  var motion = window.playnineMotion;
  var sound = window.playnineSound;
  var effects = document.getElementById("effects");
  var scene = motion.scene();
  /* How long each form stays, as its animation in tv-staging.css does. */
  var SECONDS = { sparkle: 1.1, stamp: 1.9, score: 1, banner: 2.6, title: 2.8 };
  /* When the screen will be free for another banner. */
  var freeAt = 0;

  function formOf(piece) {
    return piece.className.split(" ")[0];
  }

  function put(piece, over) {
    effects.appendChild(piece);
    if (over) {
      var box = over.getBoundingClientRect();
      var margin = formOf(piece) === "stamp" ? piece.offsetWidth / 2 + 0.03 * window.innerWidth : 0;
      var x = Math.max(margin, Math.min((box.left + box.right) / 2, window.innerWidth - margin));
      /* A mirrored sheet centres a piece from its right edge. */
      if (document.documentElement.dir === "rtl") piece.style.right = window.innerWidth - x + "px";
      else piece.style.left = x + "px";
      piece.style.top = (box.top + box.bottom) / 2 + "px";
    }
    scene.after(SECONDS[formOf(piece)], function () { effects.removeChild(piece); });
  }

  function make(form, text, over) {
    var piece = document.createElement("div");
    piece.className = form;
    piece.textContent = text;
    if (over) put(piece, over);
  }

  function seatOf(piece) {
    return document.getElementById("seat-" + piece.getAttribute("data-player"));
  }

  function perform(piece) {
    var seat = seatOf(piece);
    var slot = seat && seat.querySelector("[data-slot='" + piece.getAttribute("data-at") + "']");
    var form = formOf(piece);
    if (form === "banner" || form === "title") return put(piece);
    if (!seat) return;
    /* Once a hole is counted, the nameplate matters more than the cards. */
    if (/hole|standings/.test(piece.getAttribute("data-when"))) return put(piece, seat.querySelector(".grid"));
    if (form === "stamp") put(piece, seat.querySelector("header"));
    else motion.flash(seat.querySelector(".avatar"), "leaping", 1);
    if (piece.classList.contains("joy")) make("sparkle", "", slot || seat.querySelector(".in-hand") || document.querySelector(".hand"));
  }

  /* Returns in how many seconds it will have gone. Without motion, only the sound and the voice are left. */
  function stage(original, delay, isMoving) {
    var piece = original.cloneNode(false);
    piece.innerHTML = piece.getAttribute("data-markup") || "";
    if (isMoving && formOf(piece) === "banner") {
      delay = Math.max(delay, (freeAt - Date.now()) / 1000);
      freeAt = Date.now() + 1000 * (delay + SECONDS.banner);
    }
    scene.after(delay, function () {
      piece.getAttribute("data-sound").split(" ").filter(Boolean).forEach(function (name) { sound.play(name); });
      window.playnineVoice.moment(piece, seatOf(piece));
      if (isMoving) perform(piece);
    });
    return isMoving ? delay + SECONDS[formOf(piece)] : 0;
  }

  function clear() {
    scene.stop();
    effects.textContent = "";
    freeAt = 0;
  }

  window.playnineStaging = { stage: stage, make: make, clear: clear };
})();
