"""`forcebuilder check` checks characters against the rules."""

import json
from argparse import Namespace

from forcebuilder.campaign.handouts.out_of_date import out_of_date
from forcebuilder.campaign.shared_ids import pairs_with_one_id
from forcebuilder.cli.input import evaluate_paths
from forcebuilder.cli.output import print_error
from forcebuilder.core.build.problem import Verdict
from forcebuilder.export import report
from forcebuilder.storage.files import UnreadableError


def run(arguments: Namespace) -> int:
    make_report = report.report if arguments.json else report.brief_report
    reports = []
    characters = []
    for path, result in evaluate_paths(arguments):
        if isinstance(result, UnreadableError):
            reports.append(report.unreadable(path, str(result)))
        else:
            characters.append(result.character)
            found = out_of_date(result, dict(arguments.ruling)) if arguments.campaign else None
            reports.append(make_report(path, result, [found.problem] if found else []))
    if arguments.campaign:
        for first, second in pairs_with_one_id(characters):
            names = report.without_controls(f"{first.title} and {second.title}")
            print_error(f"warning: {names} have one id, so the GM’s decisions apply to both")
    if arguments.json:
        print(json.dumps(reports))
    else:
        print("\n".join(map(report.as_text, reports)))
    return 0 if all(each["verdict"] is Verdict.LEGAL for each in reports) else 1
