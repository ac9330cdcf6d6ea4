/* Forms with hx-post are answered in place. A move is answered by the poll, while that is being held. */
(function (live) {
  "use strict";

  /* After a move has landed, its board is asked for afresh this soon, and then no longer waited for. */
  var POLL_PATIENCE = 500;
  var LONGEST_WAIT = 4000;

  var posts = [];
  var lastClicked = null;

  function showProgress() {
    var board = live.byId("board");
    var meanings = posts.map(function (post) { return post.meaning; });
    board.classList[posts.length ? "add" : "remove"]("busy");
    live.all("button", board).forEach(function (button) {
      var isPressed = button.form && meanings.indexOf(live.taps.meaningOf(button)) >= 0;
      if (isPressed) button.classList.add("pressed");
      else if (button.classList.contains("pressed")) button.classList.remove("pressed");
    });
  }

  /* Both opening flips may be on their way at once. Any other second move would answer an old question. */
  function repeats(post, earlier) {
    var isFlip = /^flip:/.test(post.values.move) && live.byId("board").getAttribute("data-phase") === "opening";
    return post.meaning === earlier.meaning || Boolean(post.values.move && earlier.values.move && !isFlip);
  }

  function finish(post) {
    if (posts.indexOf(post) < 0) return;
    posts.splice(posts.indexOf(post), 1);
    showProgress();
    live.taps.rest([post.meaning]);
  }

  function isShown(post) {
    return post.promised <= live.board.revision();
  }

  function awaitBoard(post, revision) {
    post.promised = revision;
    live.edits.accepted(post.form, post.values);
    if (isShown(post)) return finish(post);
    setTimeout(function () { if (!isShown(post)) live.polling.catchUp(revision); }, POLL_PATIENCE);
    setTimeout(function () { finish(post); }, LONGEST_WAIT);
  }

  function showAnswer(post, answer, show) {
    if (answer.status === 200) live.edits.accepted(post.form, post.values);
    if (show({})) return;
    if (answer.status !== 200) live.notices.trouble(answer.cause);
    /* The poll came first, and drew this revision without the cookie that the answer has just set. */
    else if (post.isByPoll) live.polling.catchUp(answer.revision);
  }

  function answered(post, answer, show) {
    post.isAnswered = true;
    if (answer.promised) awaitBoard(post, answer.promised);
    else if (answer.revision) showAnswer(post, answer, show);
    else if (answer.redirect) location.assign(answer.redirect);
    else live.notices.trouble(answer.cause);
    if (!answer.promised) finish(post);
    var isLast = posts.every(function (each) { return each.isAnswered; });
    /* The poll may have brought the move already, and been told when to ask again. */
    var isLeftToPoll = answer.promised && (live.polling.isHeld() || isShown(post) && live.polling.isWaiting());
    if (isLast && !isLeftToPoll) live.polling.resume(answer);
  }

  /* From the button, since htmx lets a form have only one request at a time. */
  function send(post, source) {
    /* A tip that is read changes a cookie, which the held poll does not have. */
    post.isByPoll = Boolean(post.values.move) && !post.values.tip && live.polling.isHeld();
    posts.push(post);
    if (post.isByPoll) live.board.forgetAlert();
    else live.polling.pause();
    live.notices.clearTrouble();
    showProgress();
    live.request(function () {
      var how = { source: source, target: document.body, headers: post.isByPoll ? { "Answer-By-Poll": "1" } : {} };
      var promise = htmx.ajax("POST", post.form.getAttribute("hx-post"), how);
      /* live.request hears of a failure too. */
      if (promise) promise.then(null, function () {});
    }, function (answer, show) { answered(post, answer, show); });
  }

  /* Old engines do not say which button submitted a form. */
  live.on("click", function (event) { lastClicked = live.taps.buttonAt(event.target); });

  live.on("submit", function (event) {
    var form = event.target;
    var button = event.submitter || (lastClicked && lastClicked.form === form ? lastClicked : null);
    if (!form.hasAttribute("hx-post")) return;
    event.preventDefault();
    event.stopPropagation();

    var values = htmx.values(form);
    if (button && button.name) values[button.name] = button.value;
    var post = {
      form: form,
      values: values,
      meaning: button ? live.taps.meaningOf(button) : "form " + form.getAttribute("id")
    };
    if (!posts.some(function (earlier) { return repeats(post, earlier); })) send(post, button || form);
  });

  live.on("board:changed", function () {
    posts.filter(isShown).forEach(finish);
    if (posts.length) showProgress();
  });
})(window.playnineLive);
