/* Lets each reaction rise from its sender's character, and puts it away afterwards. */
(function (live) {
  "use strict";

  var SHOWN_FOR = 2800;
  /* When each was first seen, by id. A board that is sent whole brings them back as new. */
  var seenAt = {};

  function isOnScreen(element) {
    var box = element.getBoundingClientRect();
    var isInside = box.width > 0 && box.top >= 0 && box.bottom <= window.innerHeight && box.right <= window.innerWidth;
    return isInside && getComputedStyle(element).visibility === "visible";
  }

  /* A watcher has none, and a phone may have scrolled away from it. */
  function characterOf(burst) {
    var sender = burst.getAttribute("data-sender");
    var found = live.all("#total-" + sender + " .avatar, #rival-" + sender + " .avatar");
    live.all("[data-seat]").forEach(function (seat) {
      if (seat.getAttribute("data-name") !== burst.getAttribute("data-from")) return;
      found = found.concat(live.all(".avatar", seat), seat.hasAttribute("data-you") ? live.all("#bar .avatar") : []);
    });
    return found.filter(isOnScreen)[0];
  }

  function within(value, margin, size) {
    return Math.max(margin, Math.min(value, size - margin)) + "px";
  }

  /* Up and to the side of the character, which stays in sight. */
  function place(burst) {
    var character = characterOf(burst);
    if (!character) return;
    var box = character.getBoundingClientRect();
    burst.classList.add("placed");
    var size = burst.firstChild.offsetWidth;
    burst.style.left = within(box.right + size / 8, size / 2, window.innerWidth);
    burst.style.top = within(box.top - size / 8, size * 0.8, window.innerHeight);
  }

  /* It stays in the page, which a patch that is on its way counts on. */
  function putAway(burst) {
    burst.setAttribute("hidden", "");
    burst.removeAttribute("data-reaction");
  }

  function show() {
    var before = seenAt;
    seenAt = {};
    live.all("#bursts > *").forEach(function (burst) {
      seenAt[burst.id] = before[burst.id] || Date.now();
      if (burst.classList.contains("rising")) return;
      place(burst);
      burst.classList.add("rising");
      setTimeout(function () { putAway(burst); }, seenAt[burst.id] + SHOWN_FOR - Date.now());
    });
  }

  live.on("board:changed", show);
  window.addEventListener("load", show);
})(window.playnineLive);
