// A browser runs no modules from a file:// address, so this plain script is all that can say why nothing loads.
if (location.protocol === "file:") {
  document.body.style.padding = "2rem";
  document.body.textContent =
    "This page needs a web server. Put its folder on any static host, or run “python3 -m http.server --bind 127.0.0.1” " +
    "in the folder and open http://127.0.0.1:8000.";
}
