from playwright.sync_api import expect


def test_the_app_opens_at_any_of_its_addresses(phone, server):
    page = phone(f"{server.url}/no/such/screen")

    expect(page.get_by_role("heading", level=1)).to_be_visible()
