"""One WebKitGTK window, run by the system's Python, which has the GTK bindings.

Arguments: a profile folder, a width and a height. Each line of input is a JSON list of a command
and its arguments, and is answered by one line with a `value` or an `error`.
"""

import json
import os
import sys

import gi

gi.require_versions({"Gdk": "3.0", "Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gdk, GLib, Gtk, WebKit2  # noqa: E402


class Window:
    def __init__(self, profile, width, height, answers):
        self._answers = answers
        site_data = WebKit2.WebsiteDataManager(
            base_data_directory=f"{profile}/data", base_cache_directory=f"{profile}/cache"
        )
        site_data.set_network_proxy_settings(WebKit2.NetworkProxyMode.NO_PROXY, None)
        # On disk, so that cookies outlive the network process, as a phone's do.
        site_data.get_cookie_manager().set_persistent_storage(
            f"{profile}/cookies.txt", WebKit2.CookiePersistentStorage.TEXT
        )
        context = WebKit2.WebContext(website_data_manager=site_data)
        context.set_preferred_languages(["en-GB"])
        self._view = WebKit2.WebView(web_context=context)
        self._view.get_settings().set_enable_write_console_messages_to_stdout(True)
        self._window = Gtk.Window(decorated=False, child=self._view)
        self._window.resize(int(width), int(height))
        self._window.show_all()

    def on_input(self, *_):
        line = sys.stdin.readline()
        if not line:
            return Gtk.main_quit()
        command, *args = json.loads(line)
        getattr(self, command)(*args)
        return True

    def _answer(self, **answer):
        print(json.dumps(answer), file=self._answers, flush=True)

    def goto(self, url):
        def on_load(_, stage):
            if stage == WebKit2.LoadEvent.COMMITTED:
                self._view.disconnect(handler)
                self._answer(value=None)

        handler = self._view.connect("load-changed", on_load)
        self._view.load_uri(url)

    def evaluate(self, body):
        def on_result(_, result):
            try:
                value = self._view.call_async_javascript_function_finish(result).to_json(0)
                self._answer(value=json.loads(value or "null"))
            except GLib.Error as error:
                self._answer(error=error.message)

        self._view.call_async_javascript_function(body, -1, None, None, None, None, on_result)

    def resize(self, width, height):
        self._answer(value=self._window.resize(width, height))

    def set_visible(self, visible):
        self._answer(value=self._window.set_visible(visible))

    def kill_page_process(self):
        self._answer(value=self._view.terminate_web_process())

    def photograph(self, path):
        picture = Gdk.pixbuf_get_from_window(
            self._window.get_window(), 0, 0, *self._window.get_size()
        )
        self._answer(value=picture.savev(path, "png", [], []))


if __name__ == "__main__":
    # WebKit prints the page's console to standard output, so that is sent to the log.
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    window = Window(*sys.argv[1:], answers)
    GLib.io_add_watch(0, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, window.on_input)
    Gtk.main()
