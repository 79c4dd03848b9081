"""The pictures of the Welcome screen, and of the Build and Sheet pages."""

from tests.samples import example


def shots(app, save):
    save("welcome")
    app.window.workspace.add(example("anchor"))
    app.step("Knight 7")
    app.chip("Feat")
    app.wait(lambda: app.build.editor.settled)
    save("build")
    page = app.page("Sheet")
    app.wait(lambda: not page.busy)
    save("sheet")
