"""One phone in each engine, behind the few calls that a carried match needs."""

from tests.e2e import table
from tests.e2e.offline import device
from tests.e2e.webkit import table as webkit_table


class ChromiumPhone:
    def __init__(self, page, url):
        self.page, self.url = table.prefer(page, carry=True, motion="reduced"), url

    def sign_in(self, player):
        cookie = {"name": "deste_token", "value": player.token, "url": self.url}
        self.page.context.add_cookies([cookie])

    def open(self, path):
        self.page.goto(self.url + path)

    def kill_tab(self):
        killed, self.page = self.page, self.page.context.new_page()
        killed.close()

    def evaluate(self, function):
        return self.page.evaluate(function)

    def wait_for(self, function):
        self.page.wait_for_function(function, timeout=table.TIMEOUT)

    def await_turn(self):
        return table.await_turn(self.page)

    def play(self, rng):
        return table.play(self.page, rng.choice(table.hand(self.page)))

    def click(self, selector):
        self.page.locator(selector).tap()

    def stored(self):
        return device.stored(self.page)


class WebKitPhone:
    def __init__(self, window, url):
        self.window, self.url = window, url
        self.evaluate, self.wait_for, self.click = window.evaluate, window.wait_for, window.click
        webkit_table.prefer(window, url, carry=True)

    def sign_in(self, player):
        self.window.evaluate("it => { document.cookie = `deste_token=${it}` }", player.token)

    def open(self, path):
        self.window.goto(self.url + path)

    def kill_tab(self):
        self.window.kill_page_process()

    def await_turn(self):
        states = (table.RESULT, table.NEXT_DEAL, table.READY)
        while (found := self.window.first_of(*states)) == table.NEXT_DEAL:
            self.window.click(found)
            self.wait_for(f"() => !document.querySelector('{found}')")
        return found == table.READY

    def play(self, rng):
        return webkit_table.play(self.window)

    def stored(self):
        return device.stored(self.window)
