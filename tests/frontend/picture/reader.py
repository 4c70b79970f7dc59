"""What a reader does with a drawn board, and sees on it."""


def cell(page, name):
    return page.locator(f'[data-cell="{name}"]')


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def lit(page):
    blocks = page.locator(".ttt-figure [data-block][data-open]")
    return "".join(blocks.evaluate_all("all => all.map(block => block.dataset.block)"))


def text(page, name):
    return " ".join(page.locator(f".ttt-{name}").first.inner_text().split())
