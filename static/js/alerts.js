/* Turning alerts on: the browser subscribes, and its subscription goes with the form. */
(function (live) {
  "use strict";

  var isAsking = false;

  function say(state) {
    document.documentElement.setAttribute("data-alerts", state);
  }

  function ability() {
    if (window.isSecureContext === false) return "insecure";
    if (navigator.serviceWorker && window.PushManager && window.Notification) {
      return Notification.permission === "denied" ? "blocked" : "able";
    }
    /* Only Apple's browsers say this, and a Mac has no touch screen. */
    return navigator.standalone === false && navigator.maxTouchPoints !== 0 ? "iphone" : "unable";
  }

  function bytesOf(key) {
    var text = atob(key.replace(/-/g, "+").replace(/_/g, "/"));
    return new Uint8Array(text.split("").map(function (letter) { return letter.charCodeAt(0); }));
  }

  function subscribe(server) {
    var options = { userVisibleOnly: true, applicationServerKey: bytesOf(server.getAttribute("data-push-key")) };
    return navigator.serviceWorker.register(server.getAttribute("data-worker")).then(function () {
      return navigator.serviceWorker.ready;
    }).then(function (worker) {
      return worker.pushManager.subscribe(options).then(null, function (error) {
        if (error.name !== "InvalidStateError") throw error;
        /* It is subscribed with the key of a store that has since been replaced. */
        return worker.pushManager.getSubscription()
          .then(function (old) { return old.unsubscribe(); })
          .then(function () { return worker.pushManager.subscribe(options); });
      });
    });
  }

  /* The board may have changed while the browser was asking. */
  function send(subscription) {
    var button = document.querySelector("button[value=alerts]");
    say("able");
    if (!button) return;
    button.form.elements.subscription.value = JSON.stringify(subscription);
    button.form.requestSubmit(button);
  }

  live.on("click", function (event) {
    var button = live.taps.buttonAt(event.target);
    if (!button || button.value !== "alerts" || event.defaultPrevented) return;
    event.preventDefault();
    if (isAsking) return;
    isAsking = true;
    /* At once, since Safari asks only during a tap. */
    Notification.requestPermission().then(function (answer) {
      if (answer === "granted") return subscribe(live.byId("push-key")).then(send);
      say(ability());
    }).then(null, function () { say("failed"); }).then(function () { isAsking = false; });
  });

  say(ability());
})(window.playnineLive);
