/* Decides whether and when a board from the server is shown. */
(function (live) {
  "use strict";

  var alertCameAt = Date.now();
  var alertTimer = null;

  function markIn(board, name) {
    var found = new RegExp("[?&]" + name + "=([^&]*)").exec(board.querySelector("#poll").getAttribute("hx-get"));
    return found ? found[1] : "";
  }

  function revisionOf(board) {
    return parseInt(markIn(board, "seen"), 10);
  }

  /* A poll knows nothing of a refusal, and must not take it away before it is read. */
  function carryAlert(alert, next) {
    var left = alertCameAt + live.TIME_TO_READ - Date.now();
    if (left <= 0) return;
    var home = alert.parentNode;
    var twin = home.getAttribute("id") && next.ownerDocument.getElementById(home.getAttribute("id"));
    var place = Array.prototype.indexOf.call(home.children, alert);
    (twin || next).insertBefore(alert.cloneNode(true), twin ? twin.children[place] || null : next.children[1] || null);
    alertTimer = setTimeout(function () {
      live.taps.whenLifted(function () { live.remove(alert); });
    }, left);
  }

  function replace(next, isPoll) {
    var board = live.byId("board");
    var alert = live.byId("alert");
    clearTimeout(alertTimer);
    if (next.querySelector("#alert")) {
      /* A new element, so that a screen reader says the same refusal again. */
      live.remove(alert);
      alertCameAt = Date.now();
    } else if (alert && isPoll) {
      carryAlert(alert, next);
    }
    htmx.trigger(document.body, "board:changing");
    live.morph(board, next);
    htmx.process(board);
    document.title = board.getAttribute("data-title") || document.title;
    htmx.trigger(document.body, "board:changed");
  }

  live.board = {
    mark: function (name) {
      return markIn(live.byId("board"), name);
    },

    /* Calls `done` with whether it was shown: an older one is not, unless `how.evenIfOlder`. */
    show: function (next, how, done) {
      live.taps.whenLifted(function () {
        if (revisionOf(next) < revisionOf(live.byId("board")) && !how.evenIfOlder) return done(false);
        try {
          replace(next, how.isPoll);
        } catch (error) {
          /* Half a board is worse than a reload. */
          location.replace(location.pathname);
          throw error;
        }
        done(true);
      });
    }
  };
})(window.playnineLive);
