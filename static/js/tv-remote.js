/* A remote control has arrows and no Tab key, and few TV browsers move the focus by themselves. */
(function () {
  "use strict";

  var all = window.playnineMotion.all;
  var STEPS = { 37: -1, 38: -1, 39: 1, 40: 1 };

  function showing(selector) {
    return all(selector).filter(function (control) { return control.offsetWidth > 0 && !control.disabled; });
  }

  document.addEventListener("keydown", function (event) {
    var step = STEPS[event.keyCode];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    var controls = showing("a[href], button");
    var at = controls.indexOf(document.activeElement);
    controls[at < 0 ? 0 : (at + step + controls.length) % controls.length].focus();
    event.preventDefault();
  });

  /* The link between the podium and the scorecard hides itself, so hand the focus to its twin. */
  window.addEventListener("hashchange", function () {
    showing(".flip-side").forEach(function (link) { link.focus(); });
  });
})();
