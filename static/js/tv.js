/* The TV's director: each time the board changes, it acts out the cues that it has not seen. */
(function () {
  "use strict";

  var motion = window.playnineMotion;
  var reveal = window.playnineReveal;
  var sound = window.playnineSound;
  var show = document.getElementById("show");

  function one(selector) {
    return show.querySelector(selector);
  }

  function slot(cue) {
    return one("#seat-" + cue.player + " [data-slot='" + cue.slot + "']");
  }

  function cardIn(place) {
    return place && place.querySelector(".card");
  }

  function throwAway() {
    motion.fly(one(".discard .card"), one(".hand"));
    sound.play("place");
  }

  function pickUp(pile) {
    motion.fly(one(".hand .card"), one(pile + " .card"));
    sound.play("draw");
  }

  function changeCard(cue) {
    motion.flash(slot(cue), "popping", 0.5);
    sound.play("bonus");
  }

  function shout(cue, now) {
    if (now.pace) motion.flash(show, "shouting", 0.6 + 1.9 * now.pace);
    sound.play("out", 0.6);
  }

  var ACTS = {
    joined: function () { sound.play("join"); },
    dealt: function () {
      var deck = one(".deck .card");
      var cards = motion.all("[data-slot] .card");
      cards.forEach(function (card, index) { motion.fly(card, deck, 0.7 * index / cards.length); });
      sound.play("deal");
    },
    flipped: function () { sound.play("flip"); },
    revealed: function () { sound.play("flip", 0.3); },
    drew: function () { pickUp(".deck"); },
    took: function () { pickUp(".discard"); },
    swapped: function (cue) {
      motion.fly(cardIn(slot(cue)), one(".hand"));
      motion.fly(one(".discard .card"), slot(cue), 0.15);
      sound.play("place", 0.3);
    },
    discarded: throwAway,
    skipped: throwAway,
    played: changeCard,
    named: changeCard,
    paired: function (cue) {
      motion.flash(one("#seat-" + cue.player + " .m" + cue.slot % 4), "cheering", 1.6);
      sound.play("pair", 0.4);
    },
    went_out: shout,
    turn_limit: shout
  };

  function look() {
    var board = document.getElementById("board");
    var stage = document.getElementById("cues");
    var cues = stage.getAttribute("data-cues").split(" ").filter(Boolean).map(function (text) {
      var parts = text.split(":");
      return { beat: Number(parts[0]), kind: parts[1], player: parts[2], slot: parts[3] };
    });
    return {
      phase: board.getAttribute("data-phase"),
      hole: board.getAttribute("data-hole"),
      pace: Number(stage.getAttribute("data-pace")),
      cues: cues,
      beat: cues.length ? cues[cues.length - 1].beat : 0,
      lastTurns: motion.all(".last b").map(function (count) { return count.textContent; }).join(),
      down: motion.all("[data-slot][data-card=down]").map(placeOf)
    };
  }

  function placeOf(element) {
    return element.parentNode.parentNode.parentNode.id + "/" + element.getAttribute("data-slot");
  }

  function turnOver(before, fresh) {
    var swappedIn = fresh.filter(function (cue) { return cue.kind === "swapped"; }).map(slot);
    motion.all("[data-slot]:not([data-card=down])").forEach(function (element) {
      var wasDown = before.down.indexOf(placeOf(element)) >= 0;
      if (wasDown && swappedIn.indexOf(element) < 0) motion.flash(element, "turning", 0.5);
    });
  }

  var seen = look();

  function direct() {
    var before = seen;
    var now = seen = look();
    var isScored = now.phase === "scored" || now.phase === "finished";
    var fresh = now.cues.filter(function (cue) { return cue.beat > before.beat; });

    if (now.phase !== before.phase || now.hole !== before.hole) {
      if (location.hash) location.hash = "";
      if (!isScored) reveal.stop();
      else reveal.start(before.phase === "scored" ? 0 : now.pace, now.phase === "finished");
    }
    turnOver(before, fresh);
    if (now.lastTurns !== before.lastTurns) motion.flash(one(".countdown"), "ticking", 0.5);
    /* A screen that missed some moves acts out only the newest, and what nobody should miss. */
    fresh.forEach(function (cue) {
      var act = ACTS[cue.kind];
      if (act && !isScored && (cue.beat === now.beat || act === shout)) act(cue, now);
    });
  }

  document.addEventListener("board:changed", direct);
})();
