/* htmx makes every request and swaps every answer in. This decides whether, and when. */
(function (live) {
  "use strict";

  /* Well above the time for which the server holds a poll. Old engines ignore a request's own timeout. */
  var TIMEOUT = 16000;
  var lastSent = null;
  var isWanted = false;

  /* The first four are what the Content-Security-Policy would block. Every swap is out of band. */
  htmx.config.allowEval = false;
  htmx.config.allowScriptTags = false;
  htmx.config.includeIndicatorStyles = false;
  htmx.config.historyEnabled = false;
  htmx.config.defaultSwapStyle = "none";
  htmx.config.defaultSettleDelay = 0;

  /* An aborted poll, a dropped connection or a refusal is routine, and htmx would log each as an error. */
  htmx.logger = function (element, name, detail) {
    if (/^htmx:(afterRequest|sendAbort|sendError|responseError)$/.test(name)) delete detail.error;
  };
  live.on("htmx:configRequest", function (event) { event.detail.parameters.have = live.board.marks(); });
  live.on("htmx:beforeSend", function (event) { lastSent = event.detail.xhr; });
  live.on("htmx:beforeOnLoad", function (event) { if (!isWanted) event.preventDefault(); });
  live.on("htmx:beforeSwap", function (event) { event.detail.shouldSwap = isWanted; });

  /* Any patch holds the poll. Another 200 is some Wi-Fi's sign-in page. */
  function read(xhr) {
    var status = xhr && xhr.readyState === 4 ? xhr.status : 0;
    var text = status ? xhr.responseText : "";
    var poll = / id="poll" hx-get="[^"]*seen=(\d+)/.exec(text);
    var alert = status >= 400 && new DOMParser().parseFromString(text, "text/html").querySelector("#alert");
    return {
      status: status,
      isOutage: !status || status >= 502,
      revision: poll && Number(poll[1]),
      cause: alert ? alert.textContent : status === 200 || status === 511 ? live.notices.words("intercepted") : null,
      redirect: status ? xhr.getResponseHeader("HX-Redirect") : null,
      promised: status === 204 ? Number(xhr.getResponseHeader("Revision")) : 0,
      pollAfter: status ? xhr.getResponseHeader("Poll-After") : null,
      willHold: status && xhr.getResponseHeader("Poll-Held")
    };
  }

  /* `ask` has htmx send something. `answered` is called exactly once, with status 0 if no answer came, unless
     the function returned gives the request up first. It may call `show`, which says whether it did. */
  live.request = function (ask, answered) {
    lastSent = null;
    ask();
    var xhr = lastSent;
    var handOver = xhr && xhr.onload;
    var had = live.board.marks();
    var isOver = false;
    var watchdog = setTimeout(finish, xhr ? TIMEOUT : 0);

    function giveUp() {
      isOver = true;
      clearTimeout(watchdog);
      if (xhr && xhr.readyState !== 4) xhr.abort();
    }

    function finish() {
      if (isOver) return;
      var answer = read(xhr);
      giveUp();
      answered(answer, function show(how) {
        /* A patch fits only the page that asked for it, and a lagging store's is of no use. */
        isWanted = had === live.board.marks() && (how.evenIfOlder || answer.revision >= live.board.revision());
        if (isWanted) live.board.change(release, how.isPoll);
        return !handOver;
      });
    }

    function release() {
      if (handOver) handOver();
      handOver = null;
      isWanted = false;
    }

    if (!xhr) return giveUp;
    xhr.onload = function () {
      clearTimeout(watchdog);
      live.taps.whenLifted(function () { finish(); release(); });
    };
    xhr.addEventListener("error", finish);
    xhr.addEventListener("abort", finish);
    return giveUp;
  };
})(window.playnineLive);
