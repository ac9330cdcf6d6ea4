/* The TV's director: each time the board changes, it acts out the cues that it has not seen. */
(function () {
  "use strict";

  var motion = window.playnineMotion;
  var reveal = window.playnineReveal;
  var sound = window.playnineSound;
  var staging = window.playnineStaging;
  var voice = window.playnineVoice;
  var show = document.getElementById("show");
  var title = motion.scene();

  function one(selector) {
    return show.querySelector(selector);
  }

  function slot(cue) {
    return one("#seat-" + cue.player + " [data-slot='" + cue.slot + "']");
  }

  function cardIn(place) {
    return place && place.querySelector(".card");
  }

  /* In ready golf each seat has places of its own. What it throws stays in its hand until the lap ends. */
  function hand(cue) {
    return one("#tray-" + cue.player + " .in-hand") || one(".hand");
  }

  function pile(cue) {
    return one("#tray-" + cue.player + " .offer") || one(".discard .card");
  }

  function thrown(cue) {
    return one("#tray-" + cue.player + " .in-hand .card") || one(".discard .card");
  }

  function passRound() {
    var trays = motion.all(".tray");
    trays.forEach(function (tray, seat) {
      var neighbour = trays[(seat || trays.length) - 1];
      motion.fly(tray.querySelector(".offer .card"), neighbour.querySelector(".in-hand"), 0.2);
    });
    sound.play("deal", 0.2);
  }

  function throwAway(cue) {
    motion.fly(thrown(cue), hand(cue));
    sound.play("place");
  }

  function pickUp(cue, source) {
    motion.fly(cardIn(hand(cue)), source);
    sound.play("draw");
  }

  function changeCard(cue) {
    motion.flash(slot(cue), "popping", 0.5);
    sound.play("bonus");
  }

  function deal() {
    var deck = one(".deck .card");
    var cards = motion.all("[data-slot] .card");
    cards.forEach(function (card, index) { motion.fly(card, deck, 0.7 * index / cards.length); });
    sound.play("deal");
  }

  var ACTS = {
    joined: function () { sound.play("join"); },
    flipped: function () { sound.play("flip"); },
    drew: function (cue, now) {
      pickUp(cue, one(".deck .card"));
      if (now.crowd) sound.play(now.crowd, 0.3);
    },
    took: function (cue) { pickUp(cue, pile(cue)); },
    swapped: function (cue) {
      motion.fly(cardIn(slot(cue)), hand(cue));
      motion.fly(thrown(cue), slot(cue), 0.15);
      sound.play("place", 0.3);
    },
    discarded: throwAway,
    skipped: throwAway,
    played: changeCard,
    named: changeCard,
    paired: function (cue) {
      motion.flash(one("#seat-" + cue.player + " .m" + cue.slot % 4), "cheering", 1.6);
      sound.play("pair", 0.4);
    }
  };

  function look() {
    var board = document.getElementById("board");
    var sheet = document.getElementById("cues");
    var cues = sheet.getAttribute("data-cues").split(" ").filter(Boolean).map(function (text) {
      var parts = text.split(":");
      return { beat: Number(parts[0]), kind: parts[1], player: parts[2], slot: parts[3] };
    });
    sound.ambience(sheet.getAttribute("data-ambience") || "");
    return {
      phase: board.getAttribute("data-phase"),
      hole: board.getAttribute("data-hole"),
      lap: board.getAttribute("data-lap"),
      pace: motion.allowed() ? Number(sheet.getAttribute("data-pace")) : 0,
      count: sheet.getAttribute("data-count"),
      crowd: sheet.getAttribute("data-crowd"),
      cues: cues,
      beat: cues.length ? cues[cues.length - 1].beat : 0,
      lastTurns: motion.all(".last b").map(function (count) { return count.textContent; }).join(),
      comment: motion.all("#recap .comment").map(function (line) { return line.textContent; }).join(),
      down: motion.all(".seat [data-card=down]").map(function (element) {
        return { seat: element.parentNode.parentNode.parentNode.id, slot: element.getAttribute("data-slot") };
      })
    };
  }

  /* Turns the card that a player chose at once, and returns those that the end of a last turn turned up. */
  function turnOver(before, now, fresh) {
    var isEnding = before.lastTurns || now.phase === "scored" || now.phase === "finished";
    return before.down.filter(function (place) {
      var element = one("#" + place.seat + " [data-slot='" + place.slot + "']:not([data-card=down])");
      var cue = fresh.filter(function (each) { return slot(each) === element; })[0];
      if (!element || (cue && cue.kind === "swapped")) return false;
      if (isEnding && now.pace && !cue) return true;
      motion.flash(element, "turning", 0.5);
      return false;
    });
  }

  function openHole(piece, now) {
    var seconds = piece ? staging.stage(piece, 0, now.pace > 0) : 0;
    if (!seconds) return deal();
    var lift = title.wear("#show", "titling");
    title.after(seconds - 0.3, function () {
      lift();
      deal();
    });
  }

  var seen = look();

  function direct() {
    var before = seen;
    var now = seen = look();
    var isScored = now.phase === "scored" || now.phase === "finished";
    var isNewScene = now.phase !== before.phase || now.hole !== before.hole;
    var fresh = now.cues.filter(function (cue) { return cue.beat > before.beat; });
    var pieces = motion.all("#staging > *").filter(function (piece) {
      return Number(piece.getAttribute("data-beat")) > before.beat;
    }).map(function (piece) { return piece.cloneNode(true); });

    function tell(when, delay) {
      pieces.forEach(function (piece) {
        if (piece.getAttribute("data-when") === when) staging.stage(piece, now.pace && delay, now.pace > 0);
      });
    }

    var wasCounting = reveal.isCounting();
    if (isNewScene || (reveal.isCounting() && !now.count)) {
      if (location.hash) location.hash = "";
      title.stop();
      reveal.stop();
      staging.clear();
    }
    motion.redress();
    voice.call();
    if (isNewScene && now.phase === "opening") return openHole(one("#staging .title"), now);

    var hidden = now.hole === before.hole ? turnOver(before, now, fresh) : [];
    if (isScored && isNewScene && now.pace && now.count) {
      reveal.count(now.count, hidden, tell);
    } else if (isScored) {
      if (isNewScene) sound.play(now.phase === "finished" ? "win" : "applause");
      if (isNewScene || (wasCounting && !now.count)) voice.scores();
      return;
    } else {
      /* A scorepad goes straight from one hole to the next. */
      if (isNewScene && before.phase === "playing") voice.scores();
      tell("move", 0.6);
      tell("reveal", hidden.length && reveal.turnUp(hidden, now.pace));
    }
    if (now.lap && before.lap && now.lap !== before.lap) passRound();
    if (now.lastTurns !== before.lastTurns) motion.flash(one(".last"), "popping", 0.5);
    if (now.comment !== before.comment) motion.flash(one("#recap .comment"), "speaking", 1);
    fresh.forEach(function (cue) {
      if (ACTS[cue.kind]) ACTS[cue.kind](cue, now);
    });
  }

  voice.call();
  document.documentElement.classList.add("scripted");
  document.addEventListener("board:changed", direct);
})();
