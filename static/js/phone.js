/* What only a phone does: call its player, save the host's choices as they are made, and tidy the menu. */
(function (live) {
  "use strict";

  var BUZZ = [90, 60, 90];
  var ESCAPE = 27;
  /* After these, the game is what the player wants to see. */
  var CLOSES_THE_MENU = /^(step_away|claim|take_host|pause|resume)$/;

  var mover = whoseMove();
  var shownStage = stage();
  var hasUnsavedChoice = false;

  /* Which of this phone's seats has to move, if any. */
  function whoseMove() {
    var own = document.querySelector("#board.mine [data-you]");
    return own && own.getAttribute("data-name");
  }

  function callThePlayer() {
    var before = mover;
    mover = whoseMove();
    if (!mover || mover === before) return;
    live.announce(live.all("#now > *"));
    window.playnineSound.play("turn", 0.3);
    /* Browsers refuse to vibrate, and complain, until the page has been touched. */
    var mayBuzz = !navigator.userActivation || navigator.userActivation.hasBeenActive;
    if (navigator.vibrate && mayBuzz) navigator.vibrate(BUZZ);
  }

  function stage() {
    var board = live.byId("board");
    return board.getAttribute("data-phase").replace("opening", "playing") + board.getAttribute("data-hole");
  }

  /* A new phase is a new screen, which starts at its top. */
  function showNewStage() {
    if (stage() === shownStage) return;
    shownStage = stage();
    window.scrollTo(0, 0);
    showLatestHole();
  }

  /* A long scorecard scrolls sideways. The hole just played belongs next to the totals. */
  function showLatestHole() {
    var sheet = document.querySelector(".scorecard");
    var latest = sheet && sheet.querySelector("td.new");
    if (!latest) return;
    var totals = sheet.querySelector("td.total");
    var cell = latest.getBoundingClientRect(), frame = sheet.getBoundingClientRect();
    /* By a difference, because engines disagree on where a right-to-left box's scrolling starts. */
    if (document.documentElement.dir === "rtl") sheet.scrollLeft += cell.left - totals.offsetWidth - frame.left;
    else sheet.scrollLeft += cell.right + totals.offsetWidth - frame.right;
  }

  /* One save at a time: a choice made meanwhile goes when the answer has come. */
  function saveChoices() {
    var save = live.byId("save-options");
    if (!hasUnsavedChoice || !save || save.classList.contains("pressed")) return;
    hasUnsavedChoice = false;
    /* The last save left it fresh, and WebKit 538 cannot tell this click from a double tap. */
    save.removeAttribute("data-fresh");
    save.click();
  }

  function closeMenu() {
    var menu = live.byId("tools");
    if (!menu || !menu.hasAttribute("open")) return;
    menu.removeAttribute("open");
    menu.querySelector("summary").focus();
  }

  live.on("board:changed", function () {
    callThePlayer();
    showNewStage();
    setTimeout(saveChoices, 0);
  });

  window.addEventListener("load", showLatestHole);
  live.on("count:over", showLatestHole);

  live.on("change", function (event) {
    if (!event.target.form || event.target.form !== live.byId("setup") || event.target.name === "level") return;
    hasUnsavedChoice = true;
    saveChoices();
  });

  /* Choices are saved as they are made, so Remove need not send them. */
  function detach() {
    live.all("[form=setup]").forEach(function (button) { button.removeAttribute("form"); });
  }
  live.on("board:changed", detach);
  detach();

  live.on("click", function (event) {
    var button = live.taps.buttonAt(event.target);
    if (button && CLOSES_THE_MENU.test(button.value)) setTimeout(closeMenu, 0);
  });

  /* A table can change its mode under an open page, so a part names a script that only it needs. */
  var script;
  function loadScript() {
    var part = document.querySelector("[data-script]");
    if (!part || script) return;
    script = document.body.appendChild(document.createElement("script"));
    script.src = part.getAttribute("data-script");
  }
  live.on("board:changed", loadScript);
  loadScript();

  live.on("keydown", function (event) {
    if (event.keyCode === ESCAPE) closeMenu();
  });
})(window.playnineLive);
