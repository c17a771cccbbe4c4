from datetime import datetime, timedelta

import pytest

from wordle.summary_dates import Summary, days_of


def posted(moment, streak, channel=1):
    """In March 2026, on a server in New York."""
    local = datetime.fromisoformat(f"2026-03-{moment}-05:00")
    return Summary(int(local.timestamp()), channel, streak, local.date() - timedelta(days=1))


@pytest.mark.parametrize(
    ("summaries", "days"),
    [
        pytest.param([("04T19:30", 12)], [3], id="alone"),
        pytest.param([("04T08:00", 11), ("04T19:30", 12), ("06T08:00", 13)], [3, 4, 5], id="early, from the east"),
        pytest.param([("04T08:00", 11), ("06T01:00", 12)], [3, 4], id="late, from the west"),
        pytest.param([("05T01:00", 11), ("05T08:00", 12), ("06T08:00", 13)], [3, 4, 5], id="the first is late"),
        pytest.param([("04T08:00", 11), ("13T19:30", 21)], [3, 13], id="a gap"),
        pytest.param([("04T08:00", 11), ("06T08:00", 1), ("06T19:30", 2)], [3, 5, 6], id="a reset"),
        pytest.param([("04T08:00", 1), ("06T03:00", 1)], [3, 5], id="a reset to the same streak"),
        pytest.param([("04T08:00", 2), ("20T08:00", 5)], [3, 19], id="a reset that was not seen"),
        pytest.param([("04T08:00", 11), ("04T09:00", 12, 2)], [3, 3], id="two groups"),
        pytest.param([("04T08:00", None), ("04T19:30", 1), ("06T08:00", None)], [3, 3, 5], id="no streak"),
    ],
)
def test_summaries_get_their_dates_in_either_order(summaries, days):
    summaries = [posted(*summary) for summary in summaries]
    placed = days_of(summaries)
    assert [placed[summary.posted_at].day for summary in summaries] == days
    assert days_of(reversed(summaries)) == placed
