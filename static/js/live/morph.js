/* Makes the board like a new one, touching only what differs, and keeps the focus and the scroll. */
(function (live) {
  "use strict";

  var isFocusAdrift = false;

  function idOf(node) {
    return (node.nodeType === 1 && node.getAttribute("id")) || "";
  }

  function idsIn(root) {
    var ids = Object.create(null);
    live.all("[id]", root).forEach(function (element) { ids[idOf(element)] = true; });
    return ids;
  }

  /* To insert a node, morphdom takes out all that follow it, which costs them their focus, scroll and
     animation. Given an empty node in the right place, it only fills that in. */
  function lineUp(parent, twin, oldIds) {
    var present = Array.prototype.slice.call(parent.childNodes);
    Array.prototype.slice.call(twin.childNodes).forEach(function (wanted, index, allWanted) {
      var id = idOf(wanted);
      var spare = id ? present.length : Math.max(present.length - (allWanted.length - index), 0);
      var at = present.slice(0, spare + 1).map(function (node) {
        return node.nodeName === wanted.nodeName && idOf(node) === id;
      }).indexOf(true);
      if (at >= 0) present.splice(0, at + 1).slice(0, at).forEach(live.remove);
      else if (!oldIds[id]) parent.insertBefore(document.importNode(wanted, false), present[0] || null);
    });
  }

  /* The server left this part out, as the page has it already. Its forms need the current token. */
  function keep(element, stub, anyToken) {
    var token = stub.getAttribute("data-token") || anyToken;
    if (token) live.all("[name=token]", element).forEach(function (each) { each.value = token; });
  }

  function focusQuietly(element) {
    var x = window.pageXOffset;
    var y = window.pageYOffset;
    if (element.tabIndex < 0) element.setAttribute("tabindex", "-1");
    element.focus({ preventScroll: true });
    if (window.pageXOffset !== x || window.pageYOffset !== y) window.scrollTo(x, y);
  }

  /* An element with no id may have been reused for something else, which counts as going. */
  function identityOf(element) {
    return idOf(element) || [element.name, element.nodeName === "BUTTON" && element.value].join();
  }

  function refocus(board, focused, identity) {
    var same = focused && (idOf(focused) ? live.byId(identity) : identityOf(focused) === identity && focused);
    var isUsable = same && board.contains(same) && !same.disabled && same.getClientRects().length;
    var target = isUsable ? same : board.querySelector("[data-autofocus]");
    isFocusAdrift = !target;
    if (target && target !== document.activeElement) focusQuietly(target);
  }

  live.morph = function (board, next) {
    var active = document.activeElement;
    var focused = active && board.contains(active) ? active : null;
    var identity = focused && identityOf(focused);
    var oldIds = idsIn(board);
    var tokenField = next.querySelector("[name=token]");

    live.edits.carryFields(board, next);
    morphdom(board, next, {
      onBeforeElUpdated: function (element, twin) {
        if (twin.hasAttribute("data-keep")) {
          keep(element, twin, tokenField && tokenField.value);
          return false;
        }
        /* Its list may be open, and morphdom would reset that. */
        if (element === focused && element.nodeName === "SELECT") return false;
        /* Taking this away would drop the focus that focusQuietly gave. */
        if (element === focused && element.tabIndex < 0) twin.setAttribute("tabindex", "-1");
        live.edits.carry(element, twin);
        return true;
      },
      onBeforeElChildrenUpdated: function (element, twin) {
        lineUp(element, twin, oldIds);
      }
    });
    if (focused || (isFocusAdrift && active === document.body)) refocus(board, focused, identity);
  };
})(window.playnineLive);
