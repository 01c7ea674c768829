"""The smallest WebKitGTK browser that WebDriver can drive and that keeps a profile.

WebKitGTK's own MiniBrowser forgets everything when it is automated, so it cannot make a
return visit. Run as: gtk_window.py PROFILE WIDTH HEIGHT
"""

import ctypes
import sys
from ctypes import CFUNCTYPE, c_void_p
from pathlib import Path

# GTK and GObject are found through it, as it links to them.
webkit = ctypes.CDLL("libwebkit2gtk-4.1.so.0")
callbacks = []


def call(name, *arguments):
    function = getattr(webkit, name)
    function.restype = c_void_p
    return c_void_p(function(*(a.encode() if isinstance(a, str) else a for a in arguments)))


def connect(source, signal, handler, *argument_types):
    callbacks.append(CFUNCTYPE(c_void_p, *argument_types)(handler))
    call("g_signal_connect_data", source, signal, callbacks[-1], None, None, 0)


def main(profile, width, height):
    call("gtk_init", None, None)
    data = call(
        "webkit_website_data_manager_new",
        *("base-data-directory", str(profile / "data")),
        *("base-cache-directory", str(profile / "cache")),
        None,
    )
    context = call("webkit_web_context_new_with_website_data_manager", data)
    call("webkit_web_context_set_automation_allowed", context, 1)
    view = call(
        "g_object_new",
        call("webkit_web_view_get_type"),
        *("web-context", context),
        *("is-controlled-by-automation", 1),
        None,
    )
    window = call("gtk_window_new", 0)
    call("gtk_window_set_default_size", window, width, height)
    call("gtk_container_add", window, view)
    call("gtk_widget_show_all", window)

    def on_automation(_context, session):
        about = call("webkit_application_info_new")
        # Selenium asks for a browser of this name.
        call("webkit_application_info_set_name", about, "MiniBrowser")
        call("webkit_automation_session_set_application_info", c_void_p(session), about)
        connect(c_void_p(session), "create-web-view", lambda: view.value)

    connect(context, "automation-started", on_automation, c_void_p, c_void_p)
    connect(view, "close", lambda: call("gtk_main_quit").value)
    call("gtk_main")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))
