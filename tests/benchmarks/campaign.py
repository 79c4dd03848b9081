"""The GM's desk, with a party far larger than any table."""

import time

from PySide6.QtWidgets import QMessageBox

from forcebuilder.campaign.campaign import Campaign
from forcebuilder.campaign.party import approve, member_for
from tests.samples import example

MEMBERS = 30


def _timed(app, act):
    times = []
    for number in range(10):
        start = time.perf_counter()
        act(number)
        app.settle()
        times.append((time.perf_counter() - start) * 1000)
    return times


def run(app, report):
    campaign = Campaign(game="d20", name="Outer Rim")
    party = (example("anchor").with_fresh_id() for _ in range(MEMBERS))
    members = {each.id: member_for(campaign, each, "") for each in party}
    view = app.window.workspace.add_campaign(campaign.model_copy(update={"party": members}))
    desk, keys = view.document, list(members)

    def approve_one(number):
        desk.replace(approve(desk.campaign, keys[number]), "Approve")

    def change_ruling(number):
        reading = ("clears-fatigue", "lifts-penalty")[number % 2]
        view.rules.clerk.set_rule("rulings", {"short-rest": reading}, "Ruling")

    report(f"Approve one of {MEMBERS} level 10 characters", _timed(app, approve_one), 100)
    report(f"Change a ruling, and check {MEMBERS} characters", _timed(app, change_ruling), 1000)
    app.answers.append(QMessageBox.StandardButton.Discard)
    app.window.workspace.close(view)
