/* Tells the server this device's time zone, so that a game belongs to the day on which its players saw it end. */
document.cookie = "playnine-utc-offset=" + -new Date().getTimezoneOffset() + "; path=/; SameSite=Lax";
