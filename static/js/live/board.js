/* The parts that the page has, and what goes with changing them. */
(function (live) {
  "use strict";

  var alertCameAt = Date.now();
  var alertTimer = null;

  function poll() {
    return live.byId("poll");
  }

  /* A poll knows nothing of a refusal, and must not take it away before it is read. */
  function carryAlert(next) {
    var alert = live.byId("alert");
    var left = alertCameAt + live.TIME_TO_READ - Date.now();
    clearTimeout(alertTimer);
    if (next.querySelector("#alert")) {
      /* A new element, so that a screen reader says the same refusal again. */
      live.remove(alert);
      alertCameAt = Date.now();
    } else if (alert && left > 0) {
      next.insertBefore(alert.cloneNode(true), next.children[live.all("#board > *").indexOf(alert)] || null);
      alertTimer = setTimeout(function () { live.taps.whenLifted(function () { live.remove(alert); }); }, left);
    }
  }

  htmx.defineExtension("morph", {
    isInlineSwap: function (style) { return style === "morph"; },
    handleSwap: function (style, part, fragment) {
      if (style !== "morph") return false;
      var next = fragment.firstChild;
      next.removeAttribute("hx-swap-oob");
      try {
        if (part === live.byId("board")) carryAlert(next);
        live.morph.part(part, next);
      } catch (error) {
        /* Half a board is worse than a reload. */
        location.replace(location.pathname);
        throw error;
      }
      return [part];
    }
  });

  live.board = {
    /* Never the poll's own, so that every answer holds it. */
    marks: function () {
      return live.all("[data-mark]:not(#poll)").map(function (part) { return part.getAttribute("data-mark"); }).join(".");
    },

    revision: function () {
      return Number(/seen=(\d+)/.exec(poll().getAttribute("hx-get"))[1]);
    },

    /* The player has moved on, so the next change takes the alert away. */
    forgetAlert: function () {
      alertCameAt = 0;
    },

    change: function (swap, isPoll) {
      if (!isPoll) live.board.forgetAlert();
      live.morph.during(swap);
      if (!alertCameAt) live.remove(live.byId("alert"));
      live.all("#board [name=token]").forEach(function (field) { field.value = poll().getAttribute("data-token"); });
      document.title = live.byId("board").getAttribute("data-title");
      htmx.trigger(document.body, "board:changed");
    }
  };
})(window.playnineLive);
