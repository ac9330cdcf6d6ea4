/* The poll: one at a time, at the pace that the server asks for, and more slowly while it fails. */
(function (live) {
  "use strict";

  var RETRY_AFTER = [250, 500, 1000, 2000, 3000];
  var SLOWEST_RETRY = 15000;
  var USUAL_PACE = 1000;
  /* A stale read passes. A store that was restored to an earlier state does not. */
  var OLDER_BOARDS_DOUBTED = 2;
  /* While two releases serve side by side, each sends a page to reload. */
  var SHORTEST_PAGE_LIFE = 2000;

  var loadedAt = Date.now();
  var activeAt = loadedAt;
  var failures = 0;
  var olderBoards = 0;
  var isPaused = true;
  /* What the server last asked for. "0" means that it holds polls. */
  var pace = null;
  /* It will hold the next poll, though it asked for a wait before it. */
  var willHold = null;
  /* This poll waited as it was told to, so it may share a read with the room's other screens. */
  var isPaced = false;
  /* A revision that must be drawn, whatever the page has seen. */
  var wanted = 0;
  var timer = null;
  var giveUp = null;

  function halt() {
    clearTimeout(timer);
    if (giveUp) giveUp();
    giveUp = null;
  }

  function pollAfter(delay, asTold) {
    halt();
    isPaced = Boolean(asTold && delay);
    if (!isPaused) timer = setTimeout(poll, delay);
  }

  function poll() {
    giveUp = live.request(function () { htmx.trigger(live.byId("poll"), "poll"); }, answered);
  }

  function idleSeconds() {
    return Math.max(Math.floor((Date.now() - activeAt) / 1000), 0);
  }

  function touch() {
    activeAt = Date.now();
  }

  function stir() {
    touch();
    if (live.byId("resume")) live.notices.online();
    live.stayAwake(true);
  }

  function wake() {
    stir();
    pollAfter(0);
  }

  function failed(answer) {
    /* Quick for the length of a restart, then slow. The spread keeps a server's screens from coming back as one. */
    var delay = failures < 25 ? RETRY_AFTER[Math.min(failures, RETRY_AFTER.length - 1)] : SLOWEST_RETRY;
    failures += 1;
    if (failures > 1 || answer.status) live.notices.offline(answer.cause);
    pollAfter(delay * (1 + Math.random() / 3));
  }

  function carryOn(answer) {
    pace = answer.pollAfter;
    willHold = answer.willHold;
    if (pace !== "stop") return /^\d+$/.test(pace) ? pollAfter(Number(pace), true) : pollAfter(USUAL_PACE);
    live.notices.forgotten(wake);
    live.stayAwake(false);
  }

  function follow(address) {
    var isReload = address === location.pathname;
    var delay = isReload ? Math.min(loadedAt + SHORTEST_PAGE_LIFE - Date.now(), SHORTEST_PAGE_LIFE) : 0;
    timer = setTimeout(function () {
      location.replace(address);
      /* In case the browser does not get there. */
      pollAfter(SLOWEST_RETRY);
    }, delay);
  }

  function answered(answer, show) {
    if (answer.redirect) return follow(answer.redirect);
    if (answer.status !== 204 && !answer.revision) return failed(answer);
    failures = wanted = 0;
    live.notices.online();
    if (!answer.revision) return carryOn(answer);
    if (answer.revision !== live.board.revision()) touch();
    var isShown = show({ isPoll: true, evenIfOlder: olderBoards >= OLDER_BOARDS_DOUBTED });
    olderBoards = isShown ? 0 : olderBoards + 1;
    carryOn(isShown ? answer : { pollAfter: USUAL_PACE });
  }

  live.on("htmx:configRequest", function (event) {
    var request = event.detail;
    if (event.target !== live.byId("poll")) return;
    /* Having seen nothing, it is answered at once rather than held, so "Reconnecting" goes when it should. */
    if (failures || wanted) request.path = request.path.replace(/seen=[^&]*/, "seen=" + (wanted || ""));
    if (isPaced) request.parameters.paced = 1;
    request.parameters.idle = idleSeconds();
    if (live.isHidden()) request.parameters.hidden = 1;
  });

  live.on("touchstart mousedown keydown", touch);
  live.on("visibilitychange webkitvisibilitychange", function () { if (!live.isHidden()) wake(); });
  window.addEventListener("online", wake);
  window.addEventListener("pageshow", function (event) { if (event.persisted) wake(); });

  live.polling = {
    pause: function () {
      isPaused = true;
      halt();
    },

    /* `answer` is that of the POST which it made way for. */
    resume: function (answer) {
      isPaused = false;
      if (answer && answer.isOutage) failures += 1;
      if (failures || wanted || !(answer && answer.pollAfter)) return wake();
      stir();
      carryOn(answer);
    },

    isHeld: function () {
      return (pace === "0" || willHold && giveUp) && !isPaused && !failures;
    },

    /* In the wait before a poll that will be held. */
    isWaiting: function () {
      return willHold && !giveUp && !isPaused && !failures;
    },

    catchUp: function (revision) {
      wanted = revision;
      pollAfter(0);
    }
  };

  live.on("htmx:load", function () {
    if (live.hasStarted) return;
    live.polling.resume();
    live.hasStarted = true;
  });
})(window.playnineLive);
