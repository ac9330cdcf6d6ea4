/* Shows alerts, and opens their seat. It never listens for requests, so it cannot serve an old page. */
"use strict";

self.addEventListener("install", function () { self.skipWaiting(); });
/* It may reload only a page that it has claimed. */
self.addEventListener("activate", function (event) { event.waitUntil(self.clients.claim()); });

self.addEventListener("push", function (event) {
  var message = event.data.json();
  event.waitUntil(self.registration.showNotification(message.title, {
    body: message.body,
    lang: message.lang,
    dir: message.dir,
    tag: message.tag || message.url,
    renotify: true,
    icon: "apple-touch-icon.png",
    /* Always on this origin, which has the seat's cookie, whatever a proxy told the server. */
    data: { url: self.location.origin + new URL(message.url, self.location).pathname }
  }));
});

self.addEventListener("notificationclick", function (event) {
  var url = event.notification.data.url;
  event.notification.close();
  event.waitUntil(self.clients.matchAll({ type: "window" }).then(function (pages) {
    var open = pages.filter(function (page) { return page.url === url; })[0];
    if (!open) return self.clients.openWindow(url);
    /* A page that was left open has long since stopped asking for news. */
    return open.focus().then(function () { return open.navigate(url); });
  }));
});
