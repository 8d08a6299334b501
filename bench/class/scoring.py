"""Replays the submissions of real contests, and compares Agon's scoreboards with theirs.

The judged submissions are written straight into a class's database, and the scoreboard is read from
its server. DATA is a folder with clones of these repositories, under these names:

    ioi-rankings-archive    github.com/ryanbai1412/ioi-rankings-archive
    board-data              github.com/xcpcio/board-data
    domjudge                github.com/DOMjudge/domjudge
    live-v3                 github.com/icpc/live-v3

Of the IOI's files, it reads none that names a contestant. Exits with 1 if any row differs.
"""

from __future__ import annotations

import argparse
import asyncio
import json
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

from school import Browser, School, rfc_3339

IOI_YEARS = (2017, 2019, 2020, 2021, 2022)
START = 1_000_000_000
RUNS = "board-data/data/icpc/47th/world-finals"
FINAL_BOARD = "domjudge/webapp/tests/Unit/Fixtures/wf/sample-scoreboard.json"
LIVE_FEED = "live-v3/config/icpc-wf/2023/finals/wf47-event-feed-live.ndjson"
FREEZE_MINUTE, PENALTY_MINUTES = 240, 20


class Run(NamedTuple):
    second: int
    contestant: str
    problem: int
    verdict: str
    subtasks: list[float]


def read(path: Path) -> Any:  # noqa: ANN401
    return json.loads(path.read_text(encoding="utf-8"))


async def replay(
    coach: Browser, form: dict[str, str], contestants: list[str], runs: list[Run]
) -> None:
    """A contestant's name is their id in the data."""
    problems = [f"p{number}" for number in range(1 + max(run.problem for run in runs))]
    for problem in problems:
        folder = coach.school.folder / "problems" / problem
        (folder / "tests").mkdir(parents=True, exist_ok=True)
        manifest = 'title = "P"\ntime_limit = "1s"\nmemory_limit = "256MiB"\n'
        for name, text in [("problem.toml", manifest), ("tests/1.in", ""), ("tests/1.out", "")]:
            (folder / name).write_text(text)
    usernames = {name: f"{form['id']}.{name}" for name in contestants}
    with coach.school.database() as database:
        sql = "INSERT INTO account (username, name, is_coach, password) VALUES (?, ?, 0, '')"
        ids = {name: database.execute(sql, (usernames[name], name)).lastrowid for name in usernames}
        for run in sorted(runs, key=lambda run: run.second):
            common = (START + run.second, problems[run.problem], ids[run.contestant])
            sql = """INSERT INTO submission (time, problem, user, verdict, subtasks,
                language, file, score, max_score, counts)
                VALUES (?, ?, ?, ?, ?, 'cpp', '', 0, 0, 1)"""
            number = database.execute(sql, (*common, run.verdict, str(run.subtasks))).lastrowid
            sql = """INSERT INTO ticket (time, problem, user, id, submission, contest, locale)
                VALUES (?, ?, ?, ?, ?, ?, 'en')"""
            database.execute(sql, (*common, number, number, form["id"]))
        database.execute("DELETE FROM undiagnosed")
    rest = {"title": "Replay", "start": rfc_3339(START), "students": list(usernames.values())}
    await coach.ask("POST /api/contests", {**form, **rest, "problems": problems})


async def check_ioi(coach: Browser, data: Path, year: int) -> bool:
    folder = data / f"ioi-rankings-archive/data/ioi-{year}"
    official = read(folder / "scores")
    sent = [one for file in sorted((folder / "sublist").iterdir()) for one in read(file)]
    tasks = sorted({one["task"] for one in sent})
    first = min(one["time"] for one in sent)
    runs = [
        Run(one["time"] - first, one["user"], tasks.index(one["task"]), "WA", subtasks)
        for one in sent
        for subtasks in [[float(score) for score in one["extra"]]]
    ]
    contestants = sorted({run.contestant for run in runs} | set(official))
    await replay(coach, {"id": f"ioi{year}", "rules": "ioi", "duration": "9d"}, contestants, runs)
    rows = (await coach.json(f"GET /api/contests/ioi{year}/scoreboard"))["rows"]
    scores = {
        name: [round(official.get(name, {}).get(task, 0), 2) for task in tasks]
        for name in contestants
    }
    totals = {name: round(sum(own), 2) for name, own in scores.items()}

    def is_right(row: dict[str, Any]) -> bool:
        total = totals[row["name"]]
        rank = 1 + sum(other > total for other in totals.values())
        cells = [cell["score"] for cell in row["cells"]]
        return bool((row["rank"], row["score"], cells) == (rank, total, scores[row["name"]]))

    right = sum(map(is_right, rows))
    print(f"IOI {year}: {right} of {len(contestants)} rows, from {len(runs):,} submissions")
    return right == len(contestants)


def board_at_freeze(feed: Path) -> list[tuple[int, int, int, tuple[int | None, ...]]]:
    """From the feed that the audience got, which has no verdict for the last hour."""
    latest: dict[str, dict[str, Any]] = {}
    for line in filter(str.strip, feed.read_text(encoding="utf-8").splitlines()):
        event = json.loads(line)
        latest.setdefault(event["type"], {})[event.get("id")] = event["data"]
    objects = {kind: [one for one in all.values() if one] for kind, all in latest.items()}
    penalises = {kind["id"]: kind["penalty"] for kind in objects["judgement-types"]}
    verdicts = {one["submission_id"]: one.get("judgement_type_id") for one in objects["judgements"]}
    problems = [one["id"] for one in sorted(objects["problems"], key=lambda one: one["label"])]
    minutes: dict[tuple[str, str], int] = {}
    rejections: Counter[tuple[str, str]] = Counter()
    for one in sorted(objects["submissions"], key=lambda one: one["contest_time"]):
        cell, verdict = (one["team_id"], one["problem_id"]), verdicts.get(one["id"])
        hours, minute, _ = one["contest_time"].split(":")
        if cell not in minutes and verdict == "AC":
            minutes[cell] = 60 * int(hours) + int(minute)
        elif cell not in minutes and penalises.get(verdict):
            rejections[cell] += 1
    orders = []
    for team in (team["id"] for team in objects["teams"] if not team.get("hidden")):
        solved = [cell for cell in minutes if cell[0] == team]
        penalty = sum(minutes[cell] + PENALTY_MINUTES * rejections[cell] for cell in solved)
        last = max((minutes[cell] for cell in solved), default=0)
        orders.append(((-len(solved), penalty, last), team))
    return [
        (
            1 + sum(other < order for other, _ in orders),
            -order[0],
            order[1],
            tuple(minutes.get((team, problem)) for problem in problems),
        )
        for order, team in orders
    ]


async def check_icpc(coach: Browser, data: Path) -> bool:
    """The teams have other ids in each source, so a row is known by all that it holds."""
    verdicts = {"CORRECT": "AC", "INCORRECT": "WA"}
    runs = [
        Run(one["timestamp"], one["team_id"], int(one["problem_id"]), verdicts[one["status"]], [])
        for one in read(data / RUNS / "run.json")
    ]
    teams = [team["team_id"] for team in read(data / RUNS / "team.json")]
    form = {"id": "wf47", "rules": "icpc", "duration": "5h", "freeze": f"{300 - FREEZE_MINUTE}m"}
    await replay(coach, form, teams, runs)
    final = [
        (
            row["rank"],
            row["score"]["num_solved"],
            row["score"]["total_time"],
            tuple(cell.get("time") if cell["solved"] else None for cell in row["problems"]),
        )
        for row in read(data / FINAL_BOARD)["rows"]
    ]
    is_all_right = True
    for name, is_public, official in [
        ("final", "false", final),
        ("frozen", "true", board_at_freeze(data / LIVE_FEED)),
    ]:
        board = await coach.json(f"GET /api/contests/wf47/scoreboard?public={is_public}")
        rows = Counter(
            (
                row["rank"],
                row["score"],
                row["penalty"],
                tuple(c.get("minute") for c in row["cells"]),
            )
            for row in board["rows"]
        )
        right = sum((rows & Counter(official)).values())
        print(f"47th ICPC World Finals, {name}: {right} of {len(teams)} rows")
        is_all_right &= right == len(teams)
    return is_all_right


async def check_all(school: School, data: Path) -> bool:
    coach = await Browser(school).sign_in(school.coach)
    results = [await check_ioi(coach, data, year) for year in IOI_YEARS]
    return await check_icpc(coach, data) and all(results)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("agon", type=Path)
    parser.add_argument("data", type=Path, metavar="DATA")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        school = School(arguments.agon, Path(folder), [])
        school.start()
        try:
            is_right = asyncio.run(check_all(school, arguments.data))
        finally:
            school.kill()
    sys.exit(0 if is_right else 1)


if __name__ == "__main__":
    main()
