/* The end of a hole. The page already holds the result: this holds parts back, then lets them land,
   to the timetable of playnine/web/screens/reveal.py. */
(function () {
  "use strict";

  var motion = window.playnineMotion;
  var sound = window.playnineSound;
  var staging = window.playnineStaging;
  var show = document.getElementById("show");
  var scene = motion.scene();
  /* Takes the light off the seat that has it. */
  var dim = function () {};
  var LONGEST_WAIT_FOR_A_CARD = 1.3;

  function stop() {
    scene.stop();
    show.className = "settled";
  }

  /* Show these cards face down again, with nothing that they would give away. Returns a function for each
     that turns it up. */
  function hide(places) {
    return places.map(function (place) {
      var seat = "#" + place.seat;
      var slot = seat + " [data-slot='" + place.slot + "']";
      var nth = place.slot % 4 + 1;
      var column = [" [data-slot]:nth-child(" + nth + ")", " .m" + (nth - 1), " .prices b:nth-of-type(" + nth + ")"];
      var faceUp = scene.wear(slot, "unturned");
      var veils = [scene.wear(seat + column.join("," + seat), "unlit"), scene.wear(seat, "veiled"), scene.wear("#board", "turning-up")];
      return {
        tremble: function () { veils.push(scene.wear(slot, "trembling")); },
        turn: function () {
          faceUp();
          motion.flash(document.querySelector(slot), "turning", 0.5);
          sound.play("flip");
          scene.after(0.25, function () {
            veils.forEach(function (lift) { lift(); });
            if (document.querySelector(seat + " .m" + (nth - 1) + ":not(.unlit)")) sound.play("pair");
          });
        }
      };
    });
  }

  /* One at a time, the last of them in time to be seen before `seconds` are up. */
  function turnUp(cards, delay, seconds) {
    var gap = Math.min(LONGEST_WAIT_FOR_A_CARD, 0.75 * seconds / cards.length);
    cards.forEach(function (card, index) {
      scene.after(delay + index * gap, card.tremble);
      scene.after(delay + (index + 1) * gap, card.turn);
    });
    return cards.length ? delay + cards.length * gap + 0.3 : delay;
  }

  function countSeat(seconds, player, isLast) {
    var seat = "#seat-" + player;
    dim();
    dim = scene.wear(seat, "lit");
    /* A quick count gives most of its time to the score. */
    var landsAt = seconds * (seconds < 1 ? 0.3 : 0.55);
    scene.wear("#board", "adding");
    staging.clear();
    [1, 2, 3, 4].forEach(function (nth) {
      scene.after(landsAt * nth / 5, function () {
        scene.wear(seat + " .prices b:nth-of-type(" + nth + ")," + seat + " [data-slot]:nth-child(" + nth + ")", "priced");
        if (seconds > 1 || nth === 1) sound.play("tick");
      });
    });
    if (isLast) sound.play("drumroll", Math.max(0, landsAt - 0.9));
    scene.after(landsAt, function () {
      var strokes = document.querySelector(seat + " .strokes");
      scene.wear(seat, "counted");
      if (strokes) staging.make("score", strokes.lastChild.nodeValue, document.querySelector(seat + " .grid"));
      sound.play(document.querySelector(seat + " .tag-pair") ? "bonus" : "turn");
    });
  }

  /* Lines start in last hole's order, and slide to their new places. */
  function sortScorecard(delay) {
    var lines = motion.all(".standings tbody tr");
    function was(line) {
      return Number(line.getAttribute("data-was") || 99) + lines.indexOf(line) / 100;
    }
    var tops = lines.map(function (line) { return line.offsetTop; });
    lines.slice().sort(function (a, b) { return was(a) - was(b); }).forEach(function (line, before) {
      motion.glide(line, "translateY(" + (tops[before] - line.offsetTop) + "px)", delay);
    });
  }

  /* `tell(when, delay)` stages the moments of that time. */
  function count(script, hidden, tell) {
    var steps = script.split(" ").map(function (text) { return text.split(":"); });
    var isLast = steps[steps.length - 1][0] === "podium";
    var clock = 0;
    stop();
    var cards = hide(hidden);
    var acts = {
      move: function (seconds, player, next) {
        tell("move", 0.4);
        if (next !== "turn") tell("reveal", turnUp(cards, 0, seconds));
      },
      turn: function (seconds) { tell("reveal", turnUp(cards, 0, seconds)); },
      cheer: function () {},
      seat: function (seconds, player, next) { countSeat(seconds, player, next !== "seat"); },
      winner: function () {
        dim();
        show.className = "counting told";
        staging.make("sparkle big", "", document.querySelector(".hand .avatar"));
        sound.play("applause");
        tell("hole", 0.2);
      },
      podium: function (seconds) {
        show.className = "rising";
        staging.clear();
        sound.play("drumroll", Math.max(0, seconds - 0.9));
      }
    };
    show.className = steps.length > 1 ? "counting" : "rising";
    steps.forEach(function (step, index) {
      var next = (steps[index + 1] || [])[0];
      scene.after(clock, function () { acts[step[0]](step[1] / 100, step[2], next); });
      clock += step[1] / 100;
    });
    scene.after(clock, function () {
      stop();
      scene.wear("#show", "arriving");
      if (!isLast) sortScorecard(0.9);
      window.playnineVoice.scores();
      tell("standings", 1.7);
      sound.play(isLast ? "win" : "deal");
      if (isLast) sound.play("cheer", 0.4);
    });
  }

  window.playnineReveal = {
    count: count,
    stop: stop,
    isCounting: function () { return !show.classList.contains("settled"); },
    /* For a last turn that is not the hole's last. Returns in how many seconds they will all be up. */
    turnUp: function (hidden, pace) { return turnUp(hide(hidden), 0.5 * pace, Math.min(2.4, 0.9 * hidden.length) * pace); }
  };
})();
