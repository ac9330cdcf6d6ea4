/* A remote control has arrows and no Tab key, and few TV browsers move the focus by themselves.
   This needs no other script, so any page that a TV may show loads it. */
(function () {
  "use strict";

  var LEFT = 37, UP = 38, RIGHT = 39, DOWN = 40;

  /* What is inside a shut panel still has a size, and yet cannot take the focus. */
  function isFoldedAway(control) {
    for (var node = control; node.parentElement; node = node.parentElement) {
      var panel = node.parentElement;
      if (panel.nodeName === "DETAILS" && !panel.hasAttribute("open") && node.nodeName !== "SUMMARY") return true;
    }
    return false;
  }

  function showing(selector) {
    return Array.prototype.filter.call(document.querySelectorAll(selector), function (control) {
      return control.offsetWidth > 0 && !control.disabled && !isFoldedAway(control);
    });
  }

  function isOnScreen(control) {
    var box = control.getBoundingClientRect();
    return box.bottom > 0 && box.top < window.innerHeight;
  }

  function pageScrolls() {
    var page = document.documentElement;
    return page.scrollHeight > window.innerHeight + 1 && window.getComputedStyle(page).overflowY !== "hidden";
  }

  /* Up and down still scroll a long page or a list, and left and right still move through typed text. */
  function hasOwnUse(key) {
    var focused = document.activeElement;
    if (key === UP || key === DOWN) return pageScrolls() || focused.tagName === "SELECT";
    return /^(text|password)$/.test(focused.type) && focused.value !== "";
  }

  document.addEventListener("keydown", function (event) {
    var key = event.keyCode;
    if ([LEFT, UP, RIGHT, DOWN].indexOf(key) < 0 || hasOwnUse(key)) return;
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    var controls = showing("a[href], button, input, select, summary");
    var at = controls.indexOf(document.activeElement);
    var onwards = document.documentElement.dir === "rtl" ? LEFT : RIGHT;
    var step = key === onwards || key === DOWN ? 1 : -1;
    var next = controls[(at + step + controls.length) % controls.length];
    if (at < 0 || !isOnScreen(controls[at])) next = controls.filter(isOnScreen)[0] || controls[0];
    next.focus();
    event.preventDefault();
  });

  /* The link between the podium and the scorecard hides itself, so hand the focus to its twin. */
  window.addEventListener("hashchange", function () {
    showing(".flip-side").forEach(function (link) { link.focus(); });
  });
})();
