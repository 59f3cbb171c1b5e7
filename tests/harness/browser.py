"""The system's Chromium, headless, driven through Playwright."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

DESKTOP: ViewportSize = {"width": 1280, "height": 800}
PHONE: ViewportSize = {"width": 360, "height": 740}
# A page that names another host, or Chromium's own updater, reaches nothing.
ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"


@contextmanager
def chromium() -> Iterator[Browser]:
    """Playwright holds the thread's event loop until this ends, so keep it to one module's tests."""
    program = shutil.which("chromium")
    if program is None:
        raise FileNotFoundError("chromium is missing; run tests/install")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program, args=[ONLY_LOOPBACK, "--no-proxy-server"]
        )
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def visitor(browser: Browser, viewport: ViewportSize = DESKTOP, dark: bool = False) -> Iterator[Page]:
    """A tab with cookies of its own. Fails if a page broke its own content security policy."""
    context = browser.new_context(viewport=viewport, color_scheme="dark" if dark else "light")
    messages: list[str] = []
    context.on("console", lambda message: messages.append(message.text))
    try:
        yield context.new_page()
    finally:
        context.close()
    violations = [message for message in messages if "Content Security Policy" in message]
    assert not violations, violations


def heading(page: Page) -> str:
    return page.locator("h1").inner_text()


def scrolls_sideways(page: Page) -> bool:
    return bool(page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth"))
