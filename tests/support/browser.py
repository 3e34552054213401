"""A real Chromium, as a phone."""

import os
import shutil

from tests.support.provide import SHELL, find_chromium

PHONE = {
    "viewport": {"width": 390, "height": 844},
    "has_touch": True,
    "is_mobile": True,
    "locale": "en-GB",
}

# A name for loopback that Chromium treats as any other plain-HTTP site.
PLAIN_HOST = "deste.test"

# Each context would otherwise draw its own address bar as web pages, at a second of CPU. Chromium
# reads only the last such flag, so this repeats those of Playwright's that the tests rely on.
_UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIReloadButton,InitialWebUI,"
    "PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch"
)

FLAGS = [
    f"--disable-features={_UNWANTED}",
    "--disable-quic",
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1,MAP * ~NOTFOUND,"
    "EXCLUDE 127.0.0.1,EXCLUDE localhost",
]


def launch_options(playwright):
    chromium = find_chromium(playwright)
    assert chromium, "No Chromium: run scripts/test, or set DESTE_CHROMIUM"
    return {"executable_path": chromium, "args": FLAGS}


def launch(playwright, *, light=False):
    options = launch_options(playwright)
    if light and "DESTE_CHROMIUM" not in os.environ and (shell := shutil.which(SHELL)):
        options["executable_path"] = shell
    return playwright.chromium.launch(**options)
